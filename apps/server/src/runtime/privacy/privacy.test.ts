import { STAND_INS } from '@baton/adapters/testing/services'
import { TextWriter, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js'
import { SignJWT } from 'jose'
import { expect, it, onTestFinished } from 'vitest'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import { ApiClient } from '../../testing/api-client.ts'
import { databaseContents, execIn } from '../../testing/database-contents.ts'
import { calling, hang } from '../../testing/scripts.ts'
import { onEachDatabase } from '../../testing/test-server.ts'

const SECRET = 'a secret that only the shop and Baton know'

const tools = {
  refund: { kind: 'custom', code: "export default () => 'Done'", approval: true },
  remember: { kind: 'remember' },
  askForPerson: { kind: 'escalate' },
}

const isHanging = ({ body }) => body.messages.some(({ content }) => content === 'Hang quokka')

function script(request) {
  const { role, content } = request.lastMessage
  if (isHanging(request)) return hang(request)
  if (role === 'tool') return 'Done'
  if (content.startsWith('Remember')) return calling(['remember', { fact: content }])
  if (content.includes('Refund')) return calling(['refund'])
  if (content.includes('Person')) return calling(['askForPerson', { summary: content }])
  return `You said ${content}`
}

const note = (text: string) => ({
  attachments: [{ name: `${text}.txt`, mediaType: 'text/plain', data: btoa(`${text} bytes`) }],
})

async function unzip(response: Response): Promise<Record<string, string>> {
  const zip = new ZipReader(new Uint8ArrayReader(new Uint8Array(await response.arrayBuffer())), {
    useWebWorkers: false,
  })
  const files = {}
  for (const entry of await zip.getEntries()) files[entry.filename] = await entry.getData(new TextWriter())
  return files
}

onEachDatabase((kind) => {
  const baton = setUpAccountsServer(kind)

  async function shop(trigger: object, secrets: Record<string, string>) {
    baton.script = script
    const name = await baton.createProject({ agents: { desk: { memory: {}, tools } }, triggers: { main: trigger } })
    for (const [secret, value] of Object.entries(secrets)) {
      await baton.send('PUT', `/api/v1/secrets/${secret}`, { value, hosts: ['127.0.0.1'], projects: [name] })
    }
    const path = `/api/v1/projects/${name}`
    expect((await baton.send('POST', `${path}/publish`)).status).toBe(200)
    const find = async (id: string) => (await baton.send('GET', `${path}/customers?search=${id}`)).body.customers
    const pathOf = async (id: string) => `${path}/customers/${(await find(id))[0].id}`
    const exported = async (id: string) =>
      unzip(await fetch(`${baton.url}${await pathOf(id)}/export`, { headers: baton.headers }))
    return { name, path, find, pathOf, exported }
  }

  async function whileStopped<T>(work: () => Promise<T>): Promise<T> {
    await baton.stop()
    return work().finally(() => baton.start())
  }

  /** The tables that hold a word, in any case, as text or in a file's bytes. */
  const tablesWith = (contents: Record<string, unknown[]>, word: string) =>
    Object.keys(contents).filter((table) =>
      new RegExp(`${word}|${Buffer.from(word).toString('hex')}`, 'i').test(contents[table].join()),
    )

  it('exports and erases all of one customer, and nothing of another', async () => {
    const chat = {
      kind: 'chat',
      agent: 'desk',
      access: 'token',
      tokenSecret: { secret: 'SHOP' },
      allowAttachments: true,
    }
    const { name, path, find, pathOf, exported } = await shop(chat, { SHOP: SECRET })
    const projectId = await baton.idOf(name)
    async function visit(word: string) {
      const claims = { sub: `${word}-1`, name: word, email: `${word}@example.com`, exp: Date.now() / 1000 + 600 }
      const token = await new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(Buffer.from(SECRET))
      const client = new ApiClient(baton.url, { authorization: `Bearer ${token}` })
      const post = async (action: string, body: object) =>
        (await client.send('POST', `/p/${name}/desk/${action}`, body)).body
      const say = (sessionId: string, more = {}) =>
        post('chat', { sessionId, message: `${sessionId} ${word}`, ...more })
      await say('Hello', note(word))
      const [{ runId }] = (await client.send('GET', `/p/${name}/desk/sessions/Hello`)).body.messages
      await post(`runs/${runId}/feedback`, { rating: 'down', comment: `Not ${word}` })
      await post(`attachments?name=${word}.json`, { unsent: word })
      expect(await say('Refund')).toMatchObject({ status: 'waiting' })
      expect(await say('Person')).toMatchObject({ takeover: { state: 'waiting' } })
      await say('Hello', { message: `Remember ${word}` })
      const fork = await baton.trpc.forks.start.mutate({ runId, spanId: 'a' })
      await baton.ended(fork.id)
      await baton.ended((await baton.trpc.forks.start.mutate({ runId: fork.id, spanId: 'a' })).id)
      return { runId, say }
    }
    const [ada, bob] = [await visit('quokka'), await visit('wombat')]
    await baton.ended((await baton.trpc.copilot.send.mutate({ projectId, message: 'Why?', runId: ada.runId })).runId)
    const before = await exported('wombat-1')

    const files = await exported('quokka@example.com')
    const named = (end: string) => Object.keys(files).flatMap((path) => (path.endsWith(end) ? files[path] : []))
    expect(JSON.parse(files['customer.json'])).toMatchObject({
      profile: { id: 'quokka-1', isVerified: true },
      facts: [{ text: 'Remember quokka' }],
    })
    expect(named('transcript.json').map((text) => JSON.parse(text).lines[0])).toMatchObject([
      { approvals: [{ tool: 'refund' }] },
      { notice: { code: 'asked' } },
      { answer: { output: expect.stringContaining('Hello quokka') }, rating: { comment: 'Not quokka' } },
    ])
    expect(JSON.parse(named('memory.json')[2]).turns).toHaveLength(2)
    expect(named('quokka.txt')).toEqual(['quokka bytes'])
    expect(named(`${ada.runId}.jsonl`)[0]).toContain('"model.completed"')
    expect(Object.values(files).join()).not.toContain('wombat')

    const adas = await pathOf('quokka-1')
    const viewer = await baton.member(name, 'viewer')
    expect((await viewer.send('GET', `${adas}/export`)).status).toBe(403)
    expect((await viewer.send('DELETE', adas)).status).toBe(403)
    await ada.say('Hang', { wait: false })
    await expect.poll(() => baton.model.requests.some(isHanging)).toBe(true)
    expect((await baton.send('DELETE', adas)).status).toBe(204)
    await baton.model.requests.find(isHanging).aborted
    expect(await find('quokka-1')).toEqual([])
    expect((await baton.send('GET', `${adas}/export`)).status).toBe(404)
    expect(await exported('wombat-1')).toEqual(before)
    const { items } = await baton.trpc.audit.list.query({ nouns: ['customer'] })
    expect(items.map(({ action }) => action).slice(0, 2)).toEqual(['customer.exported', 'customer.erased'])

    const contents = await whileStopped(() => databaseContents(baton.storage))
    expect(tablesWith(contents, 'quokka')).toEqual([])
    expect(tablesWith(contents, 'wombat')).toEqual(
      expect.arrayContaining(['"RunTerm"', '"FilePart"', '"Upload"', '"Takeover"']),
    )

    expect((await baton.send('DELETE', `${path}/conversations/${bob.runId}`)).status).toBe(204)
    expect((await baton.send('GET', `${path}/conversations?search=wombat`)).body.conversations).toHaveLength(2)
  })

  it("takes a customer out of a shared chat and a service's outbox, even from before customers were kept", async () => {
    const telegram = await STAND_INS['telegram-polling']('')
    onTestFinished(telegram.close)
    const { name, path, find, pathOf, exported } = await shop(telegram.trigger, telegram.secrets)
    const say = (word: string) =>
      baton.run(name, word, { draft: false, conversationId: 'group', context: { user: { id: word } }, ...note(word) })
    await say('numbat')
    await say('dingo')
    await telegram.emit('Refund bilby', 987654321)
    await expect.poll(() => telegram.chat.textsTo(987654321), { timeout: 30_000 }).toHaveLength(1)
    await whileStopped(() =>
      execIn(
        baton.storage,
        `UPDATE "Run" SET "customerId" = NULL, indexed = 0; UPDATE "Conversation" SET "customerId" = NULL;
         DELETE FROM "Customer"; DELETE FROM "RunTerm"`,
      ),
    )

    expect(Object.values(await exported('dingo')).join()).not.toContain('numbat')
    for (const id of ['numbat', '987654321']) expect((await baton.send('DELETE', await pathOf(id))).status).toBe(204)
    const { conversations } = (await baton.send('GET', `${path}/conversations`)).body
    expect(conversations).toMatchObject([{ title: 'dingo', customer: (await find('dingo'))[0] }])
    expect(Object.values(await exported('dingo'))).toContain('dingo bytes')

    const contents = await whileStopped(() => databaseContents(baton.storage))
    for (const word of ['numbat', 'bilby', '987654321']) expect([word, tablesWith(contents, word)]).toEqual([word, []])
  })

  it("shows, finds and exports a person's replies, and erases the results of a test that repeats the customer", async () => {
    const { name, path, pathOf, exported } = await shop({ kind: 'chat', agent: 'desk' }, {})
    const projectId = await baton.idOf(name)
    const say = (message: string, user?: object) =>
      baton.run(name, message, { draft: false, conversationId: 'c', context: user && { user } })
    await say('Before signing in')
    await say('My quoll is ill', { id: 'q' })
    const [{ id: conversationId, customer }] = (await baton.send('GET', `${path}/conversations`)).body.conversations
    expect(customer).toMatchObject({ profile: { id: 'q' } })
    const ref = { projectId, conversationId }
    await baton.trpc.takeovers.take.mutate(ref)
    await say('It sneezes', { id: 'q' })
    await baton.trpc.takeovers.reply.mutate({ ...ref, text: 'Give it eucalyptus', key: crypto.randomUUID() })
    await baton.trpc.takeovers.handBack.mutate(ref)

    const { lines } = (await baton.send('GET', `${path}/conversations/${conversationId}`)).body
    expect(lines.slice(2)).toMatchObject([
      { kind: 'notice', notice: { code: 'joined' } },
      { kind: 'person', message: 'It sneezes' },
      { kind: 'operator', answer: { output: 'Give it eucalyptus' } },
      { kind: 'notice', notice: { code: 'left' } },
    ])
    const found = async (words: string) =>
      (await baton.send('GET', `${path}/conversations?search=${words}`)).body.conversations
    expect(await found('sneezes eucalyptus')).toHaveLength(1)
    expect(await found('eucalyptus')).toMatchObject([{ excerpt: 'Give it eucalyptus', matchingRunId: lines[4].runId }])
    expect(await found('joined')).toEqual([])
    expect(JSON.parse((await exported('q'))[`conversations/${conversationId}/transcript.json`]).lines).toEqual(lines)

    const turns = (...messages: string[]) => ({ turns: messages.map((message) => ({ message })) })
    const tests = { theirs: turns('My quoll is ill'), other: turns('It sneezes', 'My cat is ill') }
    const document = { format: 1, name, agents: { desk: {} }, tests }
    expect((await baton.send('PUT', path, document)).status).toBe(200)
    await baton.trpc.tests.start.mutate({ projectId })
    const standing = () => baton.trpc.tests.standing.query({ projectId })
    await expect.poll(async () => (await standing()).passed, { timeout: 30_000 }).toBe(true)
    await baton.send('DELETE', await pathOf('q'))
    expect((await standing()).passed).toBe(true)
    const contents = await whileStopped(() => databaseContents(baton.storage))
    expect(tablesWith(contents, 'quoll').sort()).toEqual(['"Project"', '"Snapshot"'])
    expect(tablesWith(contents, 'My cat')).toEqual(expect.arrayContaining(['"TestAttempt"', '"RunEvent"']))
  })

  it("finds a mail's unproven sender by their address, and erases the faults and alerts that name them", async () => {
    const mail = await STAND_INS.email('')
    onTestFinished(mail.close)
    const { name, path, find, pathOf } = await shop({ ...mail.trigger, verifiedBy: undefined }, mail.secrets)
    const projectId = await baton.idOf(name)
    const address = 'customer7@example.org'
    // Mail that is there before the trigger listens gets no answer.
    const states = () => baton.trpc.triggers.states.query({ projectId })
    await expect.poll(async () => JSON.stringify(await states()), { timeout: 30_000 }).toContain('listening')
    await mail.emit('Hello', 7)
    await expect.poll(() => mail.chat.textsTo(7), { timeout: 30_000 }).toHaveLength(1)
    const [{ id, channel, customer }] = (await baton.send('GET', `${path}/conversations`)).body.conversations
    expect(await find(address)).toMatchObject([{ profile: { isVerified: false } }])
    await baton.send('DELETE', `${path}/conversations/${id}`)
    const faults = [
      ['refused', `encode(sha256('${customer.profile.id}'), 'hex')`],
      [`550 <${address}>: no such user`, 'NULL'],
      [`550 <x${address}>: no such user`, 'NULL'],
    ].map(([reason, sender], key) => `('${projectId}', '${channel}', '${key}', '"${reason}"', ${sender})`)
    const alerts = [`451 ${address} is busy`, `/runs?run=${id}`].map(
      (text, key) => `('${projectId}', '${key}', 'email', 'team@example.com', 'done', '{"lead":"${text}"}')`,
    )
    // Without the fact, the hourly sweep would take the customer first.
    const stored = `INSERT INTO "TriggerFault" ("projectId", source, key, "reasonJson", sender) VALUES ${faults};
      INSERT INTO "Notification" ("projectId", key, way, address, state, "contentJson") VALUES ${alerts};
      INSERT INTO "CustomerFact" ("customerId", "textJson") VALUES ('${customer.id}', '"Stays"')`
    await whileStopped(() => execIn(baton.storage, stored))

    expect((await baton.send('DELETE', await pathOf(address))).status).toBe(204)
    const contents = await whileStopped(() => databaseContents(baton.storage))
    expect(contents['"TriggerFault"']).toEqual([expect.stringContaining(`<x${address}>`)])
    expect(contents['"Notification"']).toEqual([expect.stringContaining('/runs?run=')])
  })
})
