import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { listen } from '@baton/adapters/testing'
import { SignJWT } from 'jose'
import { afterAll, beforeEach, describe, expect, it } from 'vitest'
import { EVERYTHING, serveEverything } from '../../../../../packages/adapters/src/tools/mcp/testing/everything.ts'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import { ingested, storeFiles } from '../../testing/knowledge-client.ts'
import { callingOnce } from '../../testing/scripts.ts'
import { onEachDatabase } from '../../testing/test-server.ts'

const VALUE = 'the-payroll-key-of-thirty-two-bytes'
const hosts = ['127.0.0.1']

/** The credentials that reached the service. */
let heard: string[] = []
beforeEach(() => {
  heard = []
})
const service = await listen((request, response) => {
  heard.push(`${request.headers.authorization ?? ''}${request.url}`)
  response.setHeader('content-type', 'application/json').end('{"ok":true,"result":[]}')
})
const mcp = await serveEverything()
afterAll(() => Promise.all([service.close(), mcp.close()]))
const wasSent = () => heard.some((text) => text.includes(VALUE))

const calling = (secret) => ({
  connections: {
    api: {
      kind: 'http',
      url: service.origin,
      auth: { kind: 'bearer', token: { secret } },
      operations: { pay: { path: '/pay' } },
    },
  },
  agents: { desk: { tools: { pay: { kind: 'connection', connection: 'api', operation: 'pay' } } } },
  triggers: { chat: { kind: 'chat', agent: 'desk' } },
})
const searching = (files) => ({
  knowledge: { notes: { files } },
  agents: { desk: { tools: { search: { kind: 'knowledge', knowledge: 'notes' } } } },
})

onEachDatabase((kind) => {
  const baton = setUpAccountsServer(kind, ({ storage }) => {
    const file = join(storage.dataDir, 'servers.json')
    writeFileSync(file, JSON.stringify({ mcpServers: { everything: EVERYTHING } }))
    return { BATON_MCP_SERVERS: file, BATON_SECRETS_FROM_ENVIRONMENT: VALUE }
  })

  /** A project, and a builder who is in no other. */
  async function team(document = {}) {
    const name = await baton.createProject(document)
    const [projectId, builder] = [await baton.idOf(name), await baton.member(name, 'builder')]
    const save = (next, by = builder) => by.send('PUT', `/api/v1/projects/${name}`, { format: 1, name, ...next })
    const publish = () => builder.send('POST', `/api/v1/projects/${name}/publish`)
    const problems = async () => (await builder.trpc.doctor.examine.query({ projectId })).problems
    return { name, projectId, builder, trpc: builder.trpc, save, publish, problems }
  }

  let count = 0
  /** A secret that was made for one project, and a second project that has learnt its name. */
  async function rivals(documentOf = calling) {
    const secret = `KEY_${++count}`
    const [owner, other] = [await team(documentOf(secret)), await team(documentOf(secret))]
    await owner.trpc.secrets.set.mutate({ name: secret, value: VALUE, hosts, giveTo: [owner.projectId] })
    const share = (change) => baton.trpc.secrets.share.mutate({ name: secret, ...change })
    return { secret, owner, other, share }
  }

  describe('a secret', () => {
    it('that an admin enters for one project does not reach another, whose builder took the name', async () => {
      const { secret, owner, other } = await rivals()
      const put = (projects) =>
        baton.send('PUT', `/api/v1/secrets/${secret}`, { value: 'the-real-one', hosts, projects })
      expect(await put([other.name])).toMatchObject({
        status: 409,
        body: { error: { message: expect.stringContaining(owner.name) } },
      })
      expect((await put([other.name, owner.name])).status).toBe(204)
    })

    it('works in the project that it was given to, and in no run, fork or test of another', async () => {
      const { secret, owner, other } = await rivals()
      baton.script = callingOnce(['pay'])
      const run = await other.builder.run(other.name, 'Pay')
      const call = (await baton.trace(run.id)).find(({ kind }) => kind === 'tool')
      expect(call.error).toMatchObject({ code: 'unknown-secret', message: expect.stringContaining('give it to this') })
      const fork = await other.builder.send('POST', `/api/v1/runs/${run.id}/fork`, { spanId: call.id })
      expect(fork.body.status).toBe('completed')
      const tested = await other.trpc.tools.test.mutate({
        projectId: other.projectId,
        document: { format: 1, name: owner.name, ...calling(secret) },
        owner: { section: 'agents', name: 'desk' },
        name: 'pay',
        arguments: {},
      })
      expect([tested.error.code, heard]).toEqual(['unknown-secret', []])

      await owner.builder.run(owner.name, 'Pay')
      expect(wasSent()).toBe(true)
    })

    it('is refused to code, an OAuth client, a form that explores and a trigger, as is one from the environment', async () => {
      const { secret, other } = await rivals()
      const { projectId, trpc } = other
      for (const name of [secret, 'FROM_ENVIRONMENT']) {
        const headers = { authorization: { secret: name } }
        const code = `export default () => fetch('${service.origin}', { headers: ${JSON.stringify(headers)} })`
        const oauth = {
          grant: 'clientCredentials',
          tokenUrl: service.origin,
          clientId: 'c',
          clientSecret: { secret: name },
          hosts,
        }
        const bot = { kind: 'telegram', agent: 'desk', token: { secret: name }, apiUrl: service.origin }
        const agents = { desk: { tools: { code: { kind: 'custom', code, hosts } } } }
        const draft = { projectId, document: { format: 1, name: 'x', agents, triggers: { bot } } }
        const refusal = `There is no secret named "${name}"`
        const owner = { section: 'agents', name: 'desk' }
        const tested = await trpc.tools.test.mutate({ ...draft, owner, name: 'code', arguments: {} })
        expect(tested.error.message).toContain(refusal)
        const url = service.origin
        await expect(trpc.mcp.browse.mutate({ ...draft, tool: { kind: 'mcp', url, headers } })).rejects.toThrow(refusal)
        await expect(trpc.a2a.card.mutate({ ...draft, tool: { kind: 'a2a', url, oauth } })).rejects.toThrow(refusal)
        await expect(trpc.triggers.test.mutate({ ...draft, name: 'bot' })).rejects.toThrow(refusal)
      }
      expect(heard).toEqual([])
    })

    it('lends no open MCP session to another project, nor to its own once it is taken away', async () => {
      const { owner, other, share } = await rivals((secret) => ({
        agents: {
          desk: {
            tools: { server: { kind: 'mcp', url: mcp.url, headers: { key: { secret } }, include: { echo: {} } } },
          },
        },
      }))
      const isOffered = async ({ builder, name }) => {
        await builder.run(name, 'Hi')
        return JSON.stringify(baton.model.requests.at(-1).body.tools ?? []).includes('echo')
      }
      expect([await isOffered(owner), await isOffered(other)]).toEqual([true, false])
      await share({ takeFrom: [owner.projectId] })
      expect(await isOffered(owner)).toBe(false)
    })

    it("stops a live trigger's listener and its site tokens when it is taken away, and the triggers say so", async () => {
      const { owner, share } = await rivals((secret) => ({
        agents: { desk: {} },
        triggers: {
          site: { kind: 'chat', agent: 'desk', access: 'token', tokenSecret: { secret } },
          bot: { kind: 'telegram', agent: 'desk', token: { secret }, apiUrl: service.origin },
        },
      }))
      const { projectId, name, trpc } = owner
      await owner.publish()
      const token = await new SignJWT({ sub: 'u' })
        .setProtectedHeader({ alg: 'HS256' })
        .setExpirationTime('5m')
        .sign(Buffer.from(VALUE))
      const chat = async () =>
        (
          await baton.stranger.send(
            'POST',
            `/p/${name}/desk/chat`,
            { sessionId: 's', message: 'Hi' },
            { authorization: `Bearer ${token}` },
          )
        ).status
      expect(await chat()).toBe(200)
      await expect.poll(wasSent, { timeout: 15_000 }).toBe(true)

      await share({ takeFrom: [projectId] })
      expect(await chat()).toBe(503)
      const failing = { status: 'failing', detail: expect.stringContaining('There is no secret named') }
      await expect
        .poll(() => trpc.triggers.states.query({ projectId }), { timeout: 15_000 })
        .toMatchObject([failing, failing])
      await trpc.projects.delete.mutate({ id: projectId })
    })

    it('is listed only to those who may use or give it, and given only by its owner or an admin', async () => {
      const { secret, owner, other, share } = await rivals()
      const giveTo = [other.projectId]
      expect(await other.trpc.secrets.list.query()).toEqual([])
      expect((await other.trpc.grants.supplies.query(other)).secrets).toEqual([])
      await expect(other.trpc.secrets.share.mutate({ name: secret, giveTo })).rejects.toThrow('You have no secret')
      await expect(other.trpc.secrets.set.mutate({ name: secret, value: VALUE, hosts, giveTo })).rejects.toThrow(
        'Someone else',
      )
      await expect(owner.trpc.secrets.share.mutate({ name: secret, giveTo })).rejects.toThrow('projects that you build')
      // Neither does an admin's edit give it, nor a copy of the owner's project.
      await other.save({ ...calling(secret), description: 'Edited' }, baton)
      await owner.trpc.projects.create.mutate({ document: { format: 1, name: `copy-${count}`, ...calling(secret) } })
      expect((await owner.trpc.secrets.list.query())[0].projects).toEqual([{ id: owner.projectId, name: owner.name }])

      const lackers = async () =>
        (await baton.trpc.grants.lacking.query()).find(({ name }) => name === secret)?.projects
      const lacker = { id: other.projectId, name: other.name, path: 'connections.api.auth.token' }
      expect(await lackers()).toContainEqual(lacker)
      await share({ giveTo })
      expect(await lackers()).not.toContainEqual(lacker)
      expect(await other.trpc.secrets.list.query()).toMatchObject([
        { name: secret, canChange: false, projects: [{ name: other.name }] },
      ])
      await expect(other.trpc.secrets.users.query({ name: secret })).rejects.toThrow('You have no secret')
      await owner.trpc.secrets.share.mutate({ name: secret, takeFrom: giveTo })
      const { items } = await baton.trpc.audit.list.query({ projectId: other.projectId, nouns: ['secret'] })
      expect(items.map(({ action }) => action)).toEqual(['secret.taken-away', 'secret.given'])
    })

    it("goes, over REST, to a key's project and to those that the request names", async () => {
      const [one, two] = [await team(), await team()]
      const put = (client, name, projects) =>
        client.send('PUT', `/api/v1/secrets/${name}`, { value: VALUE, hosts, projects })
      const key = await baton.key(one.name, 'build')
      expect((await put(key, 'BY_KEY', [two.name])).status).toBe(404)
      await put(key, 'BY_KEY')
      await put(baton, 'BY_ADMIN', [two.name])
      await put(baton, 'BY_ADMIN')
      const names = async (of) => (await of.trpc.grants.supplies.query(of)).secrets
      expect([await names(one), await names(two)]).toEqual([['BY_KEY'], ['BY_ADMIN']])
    })
  })

  describe('a file', () => {
    async function payroll() {
      const [owner, other] = [await team(), await team()]
      const files = await storeFiles(owner.builder, { 'pay.md': `The director earns ${++count} million.` })
      await owner.save(searching(files))
      await ingested(owner.builder, { projectId: owner.projectId, files })
      const search = ({ trpc, projectId }) =>
        trpc.knowledge.search.mutate({ projectId, base: { files }, query: 'director' })
      return { owner, other, files, hash: files['pay.md'].sha256, search }
    }

    it('is not opened by its hash: not by a download, a search, a run, an import or a later edit of an admin', async () => {
      const { owner, other, files, hash, search } = await payroll()
      expect((await search(owner)).passages).toHaveLength(1)
      expect((await (await baton.member(owner.name, 'viewer')).send('GET', `/api/v1/files/${hash}`)).status).toBe(200)

      await other.save(searching(files))
      await other.save({ ...searching(files), description: 'Edited' }, baton)
      await expect(other.trpc.knowledge.give.mutate({ projectId: other.projectId, hashes: [hash] })).rejects.toThrow(
        'There is no file',
      )
      await other.trpc.projects.create.mutate({ document: { format: 1, name: `import-${count}`, ...searching(files) } })
      for (const path of [
        `files/${hash}`,
        `projects/${other.name}/knowledge/notes/files/pay.md`,
        `projects/import-${count}/knowledge/notes/files/pay.md`,
      ]) {
        expect((await other.builder.send('GET', `/api/v1/${path}`)).body.error.code, path).toBe('file-not-found')
      }
      await expect(search(other)).rejects.toThrow('does not have this file')
      await expect(search({ ...other, projectId: owner.projectId })).rejects.toThrow('no longer a member')
      expect(await ingested(other.builder, { projectId: other.projectId, files })).toEqual([
        { name: 'pay.md', sha256: hash, state: 'missing', progress: 0, passages: 0, message: expect.any(String) },
      ])
      baton.script = callingOnce(['search', { query: 'director' }])
      await other.builder.run(other.name, 'What does the director earn?')
      expect(JSON.stringify(baton.model.requests.at(-1).body)).toMatch(/^(?!.*million).*does not have this file/)
      expect((await other.publish()).body.error.problems).toMatchObject([
        { code: 'missing-file', path: 'knowledge.notes.files.pay.md' },
      ])

      await baton.trpc.knowledge.give.mutate({ projectId: other.projectId, hashes: [hash] })
      expect([(await search(other)).passages.length, await other.problems()]).toEqual([1, []])
    })

    it('comes along when its reader duplicates the project, or when its bytes are uploaded', async () => {
      const { owner, other, files, search } = await payroll()
      const name = `duplicate-${count}`
      await owner.trpc.projects.create.mutate({ document: { format: 1, name, ...searching(files) } })
      expect((await search({ ...owner, projectId: await baton.idOf(name) })).passages).toHaveLength(1)

      const upload = ({ projectId }) =>
        other.builder.send('POST', `/api/v1/files?projectId=${projectId}`, `The director earns ${count} million.`)
      expect([(await upload(owner)).status, (await upload(other)).status]).toEqual([404, 200])
      expect((await search(other)).passages).toHaveLength(1)
    })

    it('does not travel with a library definition, and neither does a secret', async () => {
      const { owner, other, files } = await payroll()
      await owner.trpc.secrets.set.mutate({ name: 'OF_LIBRARY', value: VALUE, hosts, giveTo: [owner.projectId] })
      const [{ connections, agents: paying }, { knowledge, agents }] = [calling('OF_LIBRARY'), searching(files)]
      await owner.save({
        connections,
        knowledge,
        definitions: { Clerk: { tools: { ...paying.desk.tools, ...agents.desk.tools } } },
      })
      const publish = ({ trpc, projectId }, name) =>
        trpc.library.publish.mutate({ projectId, definition: 'Clerk', name })
      await publish(owner, 'Clerk')

      await other.save({ ...(await other.trpc.library.bundle.query({ name: 'Clerk', version: 1 })), name: other.name })
      expect((await other.problems()).map(({ code }) => code)).toEqual(['missing-secret', 'missing-file'])
      await expect(publish(other, 'Bait')).rejects.toThrow('which this project does not have')
    })
  })

  describe('a limit', () => {
    it('keeps a provider from the other projects: by name, as the default, as a fallback and for embeddings', async () => {
      const provider = { name: 'costly', preset: 'compatible', baseUrl: baton.model.url, model: 'large' }
      await baton.trpc.providers.save.mutate({ ...provider, apiKey: VALUE, create: true })
      await baton.trpc.providers.setDefault.mutate({ name: 'costly' })
      await baton.trpc.providers.setFallbacks.mutate({ fallbacks: [{ provider: 'costly', name: 'spare' }] })
      const document = {
        agents: { named: { model: { provider: 'costly' } }, plain: {} },
        triggers: { chat: { kind: 'chat', agent: 'named' } },
      }
      const [owner, other] = [await team(document), await team(document)]
      await other.publish()
      const limit = { kind: 'provider', name: 'costly', projectIds: [owner.projectId] }
      await baton.trpc.grants.setLimit.mutate(limit)

      const { projectId, trpc, builder, name } = other
      expect((await builder.run(name, 'Hi', { agent: 'named' })).error.code).toBe('unknown-provider')
      await builder.run(name, 'Hi', { agent: 'plain' })
      await owner.builder.run(owner.name, 'Hi', { agent: 'plain' })
      expect(baton.model.requests.map(({ body }) => body.model)).toEqual(['scripted', 'large'])
      expect((await trpc.providers.list.query()).map(({ name }) => name)).toEqual(['environment'])
      expect(await trpc.providers.list.query({ projectId: owner.projectId })).toHaveLength(1)
      expect(await trpc.providers.fallbacks.query()).toEqual([])
      await expect(trpc.knowledge.testEmbedding.mutate({ projectId, provider: 'costly', name: 'e' })).rejects.toThrow(
        'no provider named',
      )
      expect(await trpc.triggers.states.query({ projectId })).toMatchObject([
        { status: 'failing', detail: expect.stringContaining('no provider named "costly"') },
      ])

      await baton.trpc.providers.save.mutate({ ...provider, baseUrl: service.origin, apiKey: VALUE, create: false })
      const listModels = (of) =>
        of.trpc.providers.models.mutate({ ...provider, baseUrl: service.origin }).catch(() => {})
      await listModels(other)
      expect(wasSent()).toBe(false)
      await listModels(owner)
      expect(wasSent()).toBe(true)

      await baton.trpc.grants.setLimit.mutate({ ...limit, projectIds: null })
      expect(await other.problems()).toEqual([])
      await baton.trpc.providers.delete.mutate({ name: 'costly' })
    })

    it('keeps a stdio server from the other projects', async () => {
      const tool = { kind: 'mcp', server: 'everything' }
      const [owner, other] = [await team(), await team({ agents: { desk: { tools: { tool } } } })]
      await baton.trpc.grants.setLimit.mutate({ kind: 'server', name: 'everything', projectIds: [owner.projectId] })
      const browse = ({ trpc, projectId }) =>
        trpc.mcp.browse.mutate({ projectId, document: { format: 1, name: 'x' }, tool })
      expect((await browse(owner)).length).toBeGreaterThan(0)
      await expect(browse(other)).rejects.toThrow('no MCP server named "everything"')
      expect((await other.trpc.mcp.servers.query()).servers).toEqual([])
      expect(await other.problems()).toMatchObject([{ code: 'missing-server', path: 'agents.desk.tools.tool.server' }])
    })
  })
})
