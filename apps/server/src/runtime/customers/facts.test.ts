import { createHash } from 'node:crypto'
import { SignJWT } from 'jose'
import { beforeEach, describe, expect, it } from 'vitest'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import { ApiClient } from '../../testing/api-client.ts'
import { byRole, calling, delegate } from '../../testing/scripts.ts'

const baton = setUpAccountsServer(process.env.TEST_DATABASE_URL ? 'postgres' : 'embedded', () => ({
  BATON_MESSAGES_PER_MINUTE: '0',
}))

const secretOf = (site) => `a secret that only Baton and the ${site} know`
const remember = { kind: 'remember' }

/** It saves what follows "save", in capitals, so that a fact can be told from its message. It answers with the facts that it sees. */
const keeper = ({ body: { messages }, toolNames }) => {
  const turn = messages.slice(messages.findLastIndex(({ role }) => role === 'user'))
  const called = turn.flatMap(({ tool_calls = [] }) => tool_calls.map((call) => call.function.name))
  const [, fact] = /^save (.*)/.exec(turn[0].content) ?? []
  if (!toolNames.includes('remember')) return 'No tool'
  if (fact && !called.includes('remember')) return calling(['remember', { fact: fact.toUpperCase() }])
  return called[0] === 'recallCustomer' ? JSON.parse(turn[2].content).facts.join() : 'Nothing'
}

beforeEach(() => {
  baton.script = keeper
})

async function publish(agents = { desk: { memory: {}, tools: { remember } } }) {
  const site = (name) => ({
    kind: 'chat',
    agent: 'desk',
    path: `/${name}`,
    access: 'token',
    tokenSecret: { secret: name },
    allowAttachments: true,
  })
  const open = { kind: 'chat', agent: 'desk', path: '/open', access: 'public' }
  const program = { kind: 'chat', agent: 'desk', path: '/program' }
  const name = await baton.createProject({
    agents,
    triggers: { shop: site('SHOP'), blog: site('BLOG'), open, program },
  })
  for (const secret of ['SHOP', 'BLOG']) {
    const value = { value: secretOf(secret), hosts: ['token-secret.invalid'], projects: [name] }
    await baton.send('PUT', `/api/v1/secrets/${secret}`, value)
  }
  expect((await baton.send('POST', `/api/v1/projects/${name}/publish`)).body).toEqual({ version: 1 })

  const at = (path, client) => {
    const send = async (method, tail, body) => (await client.send(method, `/p/${name}/${path}${tail}`, body)).body
    const says = async (message, sessionId = crypto.randomUUID(), rest = {}) =>
      (await send('POST', '/chat', { sessionId, message, ...rest })).message
    return { send, says }
  }
  async function user(sub, site = 'SHOP') {
    const claims = new SignJWT({ sub, exp: Date.now() / 1000 + 600 }).setProtectedHeader({ alg: 'HS256' })
    return at(
      site,
      new ApiClient(baton.url, { authorization: `Bearer ${await claims.sign(Buffer.from(secretOf(site)))}` }),
    )
  }
  const projectId = await baton.idOf(name)
  const latestRun = async () => (await baton.trpc.runs.list.query({ projectId })).runs[0].id
  return { name, projectId, at, user, latestRun }
}

describe('what is remembered of a customer', () => {
  it('reaches their next conversation as data, and nobody else', async () => {
    const { name, at, user, latestRun } = await publish()
    const ada = await user('1')
    await ada.says('save size 42')
    expect(await ada.says('Hi')).toBe('SIZE 42')
    expect(baton.model.requests.at(-1).system).not.toContain('SIZE 42')
    expect(JSON.stringify(await baton.trace(await latestRun()))).toContain('recallCustomer')
    expect(await ada.send('GET', '/about.json')).toMatchObject({ remembers: true })

    for (const other of [await user('2'), await user('1', 'BLOG')]) {
      expect(await other.says('Hi')).toBe('Nothing')
      expect(await other.send('DELETE', '/memory')).toEqual({ facts: [] })
    }
    const program = at('program', await baton.key(name))
    expect(await program.says('save x', 's', { context: { user: { sub: '1' } } })).toBe('No tool')
    const visitor = at('open', baton.stranger)
    expect(await visitor.says('save x')).toBe('No tool')
    const [, call] = await baton.trace(await latestRun())
    expect(call.attributes.withheld).toEqual([{ name: 'remember', reason: expect.stringContaining('verified') }])
    expect(await visitor.send('GET', '/about.json')).not.toHaveProperty('remembers')
    expect(await ada.says('Hi')).toBe('SIZE 42')
    expect(await (await (await publish()).user('1')).says('Hi')).toBe('Nothing')
  })

  it("is erased without the chats and uploads of another site's user with the same id", async () => {
    const { name, user } = await publish()
    const [ada, bob] = [await user('1'), await user('1', 'BLOG')]
    await ada.says('save size 42')
    const upload = async ({ send }) => ({
      attachments: [{ id: (await send('POST', '/attachments?name=a.json', {})).id }],
    })
    const [adas, bobs] = [await upload(ada), await upload(bob)]
    expect(await bob.send('GET', '/sessions')).toEqual({ sessions: [] })
    expect(await bob.says('Hi', 's', adas)).toBeUndefined()

    const customers = `/api/v1/projects/${name}/customers`
    const [{ id }] = (await baton.send('GET', `${customers}?search=1`)).body.customers
    await baton.send('DELETE', `${customers}/${id}`)
    expect([await ada.says('Hi', 's', adas), await bob.says('Hi', 's', bobs)]).toEqual([undefined, expect.any(String)])
  })

  it('loses nothing to conversations at once, and is gone from the next request once erased', async () => {
    const { name, projectId, user } = await publish()
    const ada = await user('1')
    // An answer that quoted the facts would itself be remembered.
    baton.script = (request) => (keeper(request).toolCalls ? keeper(request) : 'Noted')
    await Promise.all(['a', 'b', 'c', 'a'].map((fact, index) => ada.says(`save fact ${fact}`, `s${index}`)))
    const { facts } = await ada.send('GET', '/memory')
    expect(facts.map(({ text }) => text).sort()).toEqual(['FACT A', 'FACT B', 'FACT C'])
    await ada.says('Hi', 's1')

    const { id } = facts.find(({ text }) => text === 'FACT B')
    await (await user('2')).send('DELETE', `/memory?id=${id}`)
    expect(await ada.send('DELETE', `/memory?fact=${id}`)).toHaveProperty('error')
    expect((await ada.send('GET', '/memory')).facts).toHaveLength(3)
    expect((await ada.send('DELETE', `/memory?id=${id}`)).facts).toHaveLength(2)
    await ada.says('Hi', 's1')
    const request = JSON.stringify(baton.model.requests.at(-1).body)
    expect(request).not.toContain('FACT B')
    expect(request.match(/FACT A/g)).toHaveLength(1)

    const customerId = createHash('sha256')
      .update(JSON.stringify([projectId, 'site', 'SHOP', '1']))
      .digest('hex')
    const url = (project) => `/api/v1/projects/${project}/customers/${customerId}/memory`
    const viewer = await baton.member(name, 'viewer')
    expect((await viewer.send('DELETE', url(name))).status).toBe(403)
    expect((await baton.send('DELETE', url(await baton.createProject({})))).body).toEqual({ facts: [] })
    expect((await viewer.send('GET', url(name))).body.facts).toHaveLength(2)
    baton.script = keeper
    await baton.trpc.facts.erase.mutate({ projectId, customerId })
    expect(await ada.says('Hi')).toBe('Nothing')
    const [record] = (await baton.trpc.audit.list.query({ projectId })).items
    expect(record).toMatchObject({ action: 'customer.facts-erased' })
    expect(JSON.stringify(record)).not.toContain(customerId)
  })

  it('is shown to a specialist that has the tool, and not to its caller', async () => {
    const { user } = await publish({
      desk: { role: 'Desk', tools: { ask: { kind: 'agent', agent: 'clerk' } } },
      clerk: { role: 'Clerk', tools: { remember } },
    })
    baton.script = byRole({
      Desk: ({ lastMessage: { role, content } }) => (role === 'user' ? delegate(['ask', content]) : content),
      Clerk: keeper,
    })
    const ada = await user('1')
    await ada.says('save size 42')
    expect(await ada.says('Hi')).toBe('SIZE 42')
    expect(JSON.stringify(baton.requestsOf('Desk').at(-2).body)).not.toContain('SIZE 42')
  })

  it('is read again after a wait, while the trace keeps what each call was shown', async () => {
    const pay = { kind: 'custom', approval: true, code: 'export default () => 1' }
    const { user, latestRun } = await publish({ desk: { tools: { remember, pay } } })
    const ada = await user('1')
    await ada.says('save size 42')
    baton.script = ({ body }) => (JSON.stringify(body.messages).includes('"pay"') ? 'Paid' : calling(['pay']))
    const { runId } = await ada.send('POST', '/chat', { sessionId: 's', message: 'Pay' })
    await ada.send('DELETE', '/memory')
    await baton.decide((await baton.getRun(runId)).approvals[0].id)
    const calls = (await baton.trace(await latestRun())).filter(({ kind }) => kind === 'model')
    expect(calls.map(({ input }) => JSON.stringify(input).includes('SIZE 42'))).toEqual([true, false])
    expect(JSON.stringify(baton.model.requests.at(-1).body)).not.toContain('SIZE 42')
  })

  it('is made up by a test, and lasts through its turns', async () => {
    const turns = [{ message: 'save blue' }, { message: 'Hi', expect: { contains: ['SIZE 42,BLUE'] } }]
    const tests = { knows: { facts: ['SIZE 42'], turns } }
    const name = await baton.createProject({ agents: { desk: { tools: { remember } } }, tests })
    const projectId = await baton.idOf(name)
    await baton.trpc.tests.start.mutate({ projectId })
    const passed = async () => (await baton.trpc.tests.standing.query({ projectId })).passed
    await expect.poll(passed, { timeout: 30_000 }).toBe(true)
    expect(await baton.trpc.facts.list.query({ projectId })).toEqual([])
  })

  it("is out of reach of Agent Chat, forks and the draft's other runs", async () => {
    const { name, projectId, user, latestRun } = await publish()
    const ada = await user('1')
    await ada.says('save size 42')
    await ada.says('Hi')
    const fork = await baton.send('POST', `/api/v1/runs/${await latestRun()}/fork`, {
      spanId: 'a',
      input: 'save forked',
    })
    expect(fork.body.output).toBe('SIZE 42')
    expect(await baton.trpc.tests.record.query({ runId: fork.body.id })).toMatchObject({ facts: ['SIZE 42'] })

    const inChat = async (message) => {
      const { id } = await baton.trpc.runs.start.mutate({ projectId, message, context: { user: { sub: '1' } } })
      return (await baton.ended(id)).output
    }
    expect([await inChat('save tried'), await inChat('Hi')]).toEqual(['Nothing', 'TRIED'])
    const byApi = async (message, conversationId) => (await baton.run(name, message, { conversationId })).output
    expect([await byApi('save api', 'a'), await byApi('Hi', 'a'), await byApi('Hi', 'b')]).toEqual([
      'Nothing',
      'API',
      'Nothing',
    ])
    expect(await baton.trpc.facts.list.query({ projectId })).toMatchObject([{ text: 'TRIED' }])
    expect(await ada.says('Hi')).toBe('SIZE 42')
  })
})
