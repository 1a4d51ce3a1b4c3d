import { SignJWT, UnsecuredJWT } from 'jose'
import { describe, expect, it } from 'vitest'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import { ApiClient } from '../../testing/api-client.ts'
import { storeFiles } from '../../testing/knowledge-client.ts'
import { byRole, calling, callingOnce, delegate, gate } from '../../testing/scripts.ts'

const SECRET = 'a secret that only the shop and Baton know'
const MESSAGES_PER_MINUTE = 4
const TOKEN_ACCESS = { access: 'token', tokenSecret: { secret: 'SHOP' } }

const env = { BATON_MESSAGES_PER_MINUTE: String(MESSAGES_PER_MINUTE), BATON_TRUSTED_PROXIES: '1' }
const baton = setUpAccountsServer('embedded', () => env)

const giveSecret = (name, value, project) =>
  baton.send('PUT', `/api/v1/secrets/${name}`, { value, hosts: ['token-secret.invalid'], projects: [project] })

const refused = (status, code) => ({ status, body: { error: { code } } })

const sign = (claims, { alg = 'HS256', secret = SECRET } = {}) =>
  new SignJWT({ exp: Date.now() / 1000 + 600, ...claims }).setProtectedHeader({ alg }).sign(Buffer.from(secret))

const bearing = (token) => new ApiClient(baton.url, { authorization: `Bearer ${token}` })

async function publish(trigger, desk = {}, rest = {}) {
  const name = await baton.createProject({
    agents: { desk, clerk: {} },
    triggers: { chat: { kind: 'chat', agent: 'desk', ...trigger } },
    ...rest,
  })
  if (trigger.tokenSecret) await giveSecret(trigger.tokenSecret.secret, SECRET, name)
  expect((await baton.send('POST', `/api/v1/projects/${name}/publish`)).body).toEqual({ version: 1 })
  const path = `/p/${name}/desk`
  const chat = (client, body = {}, headers = {}) =>
    client.send('POST', `${path}/chat`, { sessionId: 's', message: 'Hi', ...body }, headers)
  return { name, path, chat }
}

async function visitor(path) {
  const { headers } = await baton.stranger.send('GET', `${path}/about.json`)
  return new ApiClient(baton.url, { 'baton-visitor': headers.get('baton-visitor') })
}

const showing = (expression) => ({ kind: 'custom', code: `export default (_, { context }) => ${expression}` })

describe('access', () => {
  it("by key admits only this project's keys, which may send context", async () => {
    baton.script = callingOnce(['show'])
    const { name, chat } = await publish({}, { tools: { show: showing('context.plan') } })
    expect(await chat(baton.stranger)).toMatchObject(refused(401, 'key-needed'))
    expect(await chat(baton)).toMatchObject(refused(401, 'key-needed'))
    expect(await chat(await baton.key((await publish({})).name))).toMatchObject(refused(403, 'forbidden'))
    expect((await chat(await baton.key(name), { context: { plan: 'gold' } })).body).toEqual({ message: 'gold' })
  })

  it('in public knows a key again, and refuses it once it is revoked', async () => {
    baton.script = ({ body }) => `Turn ${body.messages.length / 2}`
    const { name, path, chat } = await publish({ access: 'public' }, { memory: {} })
    const key = await baton.key(name)
    const says = async (headers) => (await chat(key, {}, headers)).body.message
    expect([await says(), await says()]).toEqual(['Turn 1', 'Turn 2'])
    const token = (await baton.stranger.send('GET', `${path}/about.json`)).headers.get('baton-visitor')
    expect(await says({ 'baton-visitor': token })).toBe('Turn 1')

    const projectId = await baton.idOf(name)
    const [{ id }] = await baton.trpc.keys.list.query({ projectId })
    await baton.trpc.keys.revoke.mutate({ projectId, id })
    expect(await chat(key)).toMatchObject(refused(401, 'key-needed'))
  })

  it("by member admits the project's people, but not on behalf of another site", async () => {
    baton.script = callingOnce(['show'])
    const origin = 'https://shop.example.com'
    const tools = { show: showing('context.user.email') }
    const { name, chat } = await publish({ access: 'member', origins: [origin] }, { tools })
    const person = await baton.person()
    expect(await chat(baton.stranger)).toMatchObject(refused(401, 'sign-in-needed'))
    expect(await chat(person)).toMatchObject(refused(403, 'forbidden'))
    await baton.trpc.members.set.mutate({ projectId: await baton.idOf(name), userId: person.id, role: 'viewer' })
    expect((await chat(person)).body).toEqual({ message: person.email })
    expect(await chat(person, {}, { origin })).toMatchObject(refused(401, 'sign-in-needed'))
  })

  it('by token admits only one that is signed with HS256 and the secret, and has a subject and an end', async () => {
    const { chat } = await publish(TOKEN_ACCESS)
    const wrong = [
      '',
      'not.a.token',
      new UnsecuredJWT({ sub: 'ada', exp: Date.now() / 1000 + 600 }).encode(),
      await sign({ sub: 'ada' }, { alg: 'HS512' }),
      await sign({ sub: 'ada' }, { secret: `${SECRET}?` }),
      await sign({ sub: 'ada', exp: undefined }),
      await sign({ sub: 'ada', exp: Date.now() / 1000 - 60 }),
      await sign({}),
      await sign({ sub: 17 }),
    ]
    for (const token of wrong) expect(await chat(bearing(token)), token).toMatchObject(refused(401, 'invalid-token'))
    expect((await chat(bearing(await sign({ sub: 'a\0da' })))).body).toEqual({ message: 'OK' })
  })

  it('by token admits nobody while the secret is missing or short', async () => {
    const { name, chat } = await publish({ access: 'token', tokenSecret: { secret: 'WEAK' } })
    await baton.send('DELETE', '/api/v1/secrets/WEAK')
    const ada = bearing(await sign({ sub: 'ada' }, { secret: 'weak' }))
    expect(await chat(ada)).toMatchObject(refused(503, 'not-set-up'))
    await giveSecret('WEAK', 'weak', name)
    expect(await chat(ada)).toMatchObject(refused(503, 'not-set-up'))
  })

  it("keeps a token's claims from the caller and from a tool's code", async () => {
    const calls = [calling(['forge']), calling(['show'])]
    baton.script = ({ lastMessage, system }) => calls.shift() ?? `${lastMessage.content} ${system.split('\n').at(-1)}`
    const forge = {
      ...showing("{ context.user.sub = 'eve'; context.note = 'kept'; return 'ok' }"),
      set: { who: 'context.user.sub' },
    }
    const desk = {
      instructions: '{{ vars.who }}',
      tools: { forge, show: showing("context.user.sub + ' ' + context.note") },
    }
    const { chat } = await publish(TOKEN_ACCESS, desk, { variables: { who: { type: 'string' } } })
    const ada = bearing(await sign({ sub: 'ada' }))
    expect(await chat(ada, { context: { user: { sub: 'eve' } } })).toMatchObject(refused(403, 'forbidden'))
    expect((await chat(ada)).body).toEqual({ message: 'ada kept ada' })
  })

  it('in public takes no context, no variables, and no token of another project', async () => {
    const { chat } = await publish({ access: 'public' }, {}, { variables: { vip: { type: 'boolean' } } })
    expect(await chat(baton.stranger, { context: { user: 'eve' } })).toMatchObject(refused(403, 'forbidden'))
    expect(await chat(baton.stranger, { variables: { vip: true } })).toMatchObject(refused(403, 'forbidden'))
    const elsewhere = await visitor((await publish({ access: 'public' })).path)
    expect(await chat(elsewhere)).toMatchObject(refused(401, 'invalid-token'))
    expect(baton.model.requests).toEqual([])
  })

  it('answers pages of the listed sites only', async () => {
    const { path, chat } = await publish({ access: 'public', origins: ['https://*.example.com'] })
    for (const [origin, isListed] of [
      ['https://shop.example.com', true],
      ['https://notexample.com', false],
      ['null', false],
    ]) {
      const answers = [
        await baton.stranger.send('OPTIONS', `${path}/chat`, undefined, { origin }),
        await chat(baton.stranger, {}, { origin }),
      ]
      expect(answers.map(({ status }) => status)).toEqual(isListed ? [204, 200] : [403, 403])
      for (const { headers } of answers)
        expect(headers.get('access-control-allow-origin')).toBe(isListed ? origin : null)
    }
  })

  it('does not tell a stranger which projects exist', async () => {
    const draft = await baton.createProject({})
    for (const name of [draft, 'none']) {
      expect(await baton.stranger.send('GET', `/p/${name}/desk/about.json`)).toMatchObject(
        refused(404, 'trigger-not-found'),
      )
    }
  })
})

describe('a caller', () => {
  it.each([
    ['public', { access: 'public' }, ({ path }) => visitor(path)],
    ['token', TOKEN_ACCESS, async (_, sub) => bearing(await sign({ sub }))],
    ['key', {}, ({ name }) => baton.key(name)],
  ])("with %s access has no part in another's session, run or idempotency key", async (_, access, newCaller) => {
    baton.script = (request) => (request.lastMessage.content === 'Refund' ? delegate(['pay', 'Pay']) : 'OK')
    const tools = { pay: { kind: 'agent', agent: 'clerk', approval: true } }
    const published = await publish({ ...access, approvers: 'caller' }, { tools, memory: {} })
    const { path, chat } = published
    const [ada, eve] = [await newCaller(published, 'ada'), await newCaller(published, 'eve')]
    const once = { 'idempotency-key': 'same' }
    const [{ id }] = (await chat(ada, { message: 'Refund' }, once)).body.requests
    const { runId } = (await chat(ada, { message: 'Refund', wait: false }, once)).body
    expect((await ada.send('GET', `${path}/sessions/s`)).body.messages).toMatchObject([{ message: 'Refund', runId }])

    expect((await eve.send('GET', `${path}/sessions/s`)).body.messages).toEqual([])
    for (const [method, tail] of [
      ['GET', ''],
      ['GET', '/events'],
      ['POST', '/cancel'],
    ]) {
      expect(await eve.send(method, `${path}/runs/${runId}${tail}`)).toMatchObject(refused(404, 'run-not-found'))
    }
    const decision = { sessionId: 's', decisions: { [id]: { decision: 'APPROVE' } } }
    expect(await eve.send('POST', `${path}/decision`, decision)).toMatchObject(refused(404, 'approval-not-found'))
    expect((await chat(eve, {}, once)).body).toEqual({ message: 'OK' })
    expect((await ada.send('POST', `${path}/runs/${runId}/cancel`)).body.status).toBe('cancelled')
  })

  it('is not asked for a call that names its approvers', async () => {
    baton.script = () => delegate(['pay', 'Pay'])
    const pay = { kind: 'agent', agent: 'clerk', approval: { approvers: ['admin@example.com'] } }
    const { chat } = await publish({ access: 'public', approvers: 'caller' }, { tools: { pay } })
    expect((await chat(baton.stranger)).body).toEqual({ runId: expect.any(String), status: 'waiting' })
  })

  it('is not told why a run failed', async () => {
    baton.script = () => ({ status: 400, body: { error: { message: 'Internal detail' } } })
    const { status, body } = await (await publish({ access: 'public' })).chat(baton.stranger)
    const error = { code: 'run-failed', message: 'The agent could not answer. Try again.' }
    expect([status, body]).toEqual([502, { runId: expect.any(String), status: 'failed', error }])
  })

  it("hears the answering agent's words, taken back before a tool call, and never a specialist's", async () => {
    const [heard, specialistSpoke] = [gate(), gate()]
    async function* preamble() {
      yield 'Let me ask.'
      await heard.opened
    }
    async function* internal() {
      yield 'INTERNAL'
      await specialistSpoke.opened
    }
    baton.script = byRole({
      desk: ({ lastMessage }) =>
        lastMessage.role === 'tool' ? 'Yes.' : { ...delegate(['ask', 'Well?']), text: preamble() },
      clerk: () => ({ text: internal() }),
    })
    const { path, chat } = await publish({ access: 'public' }, { tools: { ask: { kind: 'agent', agent: 'clerk' } } })
    const ada = await visitor(path)
    const { runId } = (await chat(ada, { wait: false })).body
    const { body } = await fetch(`${baton.url}${path}/runs/${runId}/events`, { headers: ada.headers })
    const spoke = baton.until(runId, ({ text }) => text === 'INTERNAL').then(() => specialistSpoke.open())
    let stream = ''
    for await (const text of body.pipeThrough(new TextDecoderStream())) {
      stream += text
      if (stream.includes('Let me ask.')) heard.open()
    }
    await spoke
    const news = [...stream.matchAll(/^data: (.*)$/gm)].map(([, json]) => JSON.parse(json))
    expect(news.filter(({ type }) => type !== 'status')).toEqual([
      { type: 'text', text: 'Let me ask.' },
      { type: 'reset' },
      { type: 'text', text: 'Yes.' },
    ])
    expect(news.at(-1)).toEqual({ type: 'status', runId, status: 'completed', message: 'Yes.' })
  })

  it('hears nothing that the model wrote where it had to call a tool', async () => {
    const listening = gate()
    const replies = ['INTERNAL guess', calling(['look']), 'Yes.']
    baton.script = () => listening.opened.then(() => replies.shift())
    const tools = { look: { kind: 'custom', code: 'export default () => 1' } }
    const { path, chat } = await publish({ access: 'public' }, { toolChoice: 'required', tools })
    const ada = await visitor(path)
    const { runId } = (await chat(ada, { wait: false })).body
    const response = await fetch(`${baton.url}${path}/runs/${runId}/events`, { headers: ada.headers })
    listening.open()
    const stream = await response.text()
    expect([stream.includes('INTERNAL'), stream.includes('"message":"Yes."'), replies]).toEqual([false, true, []])
  })

  it('sees the names of sources only where the trigger shows them, and never their text', async () => {
    const policies = { files: await storeFiles(baton, { 'returns.txt': 'Boots can be returned for thirty days.' }) }
    baton.script = ({ lastMessage }) => (lastMessage.role === 'tool' ? 'Yes.' : calling(['look', { query: 'boots' }]))
    const tools = { look: { kind: 'knowledge', knowledge: 'policies' } }
    for (const [showSources, sources] of [
      [true, [{ title: 'returns.txt' }]],
      [false, undefined],
    ]) {
      const { path, chat } = await publish({ access: 'public', showSources }, { tools }, { knowledge: { policies } })
      const ada = await visitor(path)
      expect((await chat(ada)).body).toEqual({ message: 'Yes.', sources })
      expect((await ada.send('GET', `${path}/sessions/s`)).body.messages[1].sources).toEqual(sources)
    }
  })
})

describe('earlier chats', () => {
  it("are the caller's own, a page at a time", async () => {
    baton.script = () => 'OK'
    const { name, path, chat } = await publish({ access: 'public' })
    const [key, ada] = [await baton.key(name), await visitor(path)]
    await chat(ada, { message: 'Only mine' })
    const titles = Array.from({ length: 21 }, (_, index) => `Chat ${index}`)
    for (const message of titles) await chat(key, { sessionId: message, message })
    const list = async (client, query = '') => (await client.send('GET', `${path}/sessions${query}`)).body
    const first = await list(key)
    const second = await list(key, `?cursor=${first.nextCursor}`)
    expect([...first.sessions, ...second.sessions].map(({ title }) => title)).toEqual(titles.toReversed())
    expect([second.sessions.length, second.nextCursor]).toEqual([1, undefined])
    expect(await list(ada)).toEqual({
      sessions: [{ sessionId: 's', title: 'Only mine', updatedAt: expect.any(String) }],
    })
    expect(await list(baton.stranger)).toEqual({ sessions: [] })
    expect((await list(ada, '?cursor=x')).error.message).toContain('nextCursor')
  })

  it('say that one waits for an approval, behind which only a message with queue is taken', async () => {
    baton.script = callingOnce(['pay'])
    const { path, chat } = await publish({ access: 'public' }, { tools: { pay: { ...showing('1'), approval: true } } })
    const ada = await visitor(path)
    const { runId, status } = (await chat(ada)).body
    expect(status).toBe('waiting')
    expect(await chat(ada)).toMatchObject(refused(409, 'conversation-waiting'))
    expect((await chat(ada, { message: 'Cancel that', queue: true, wait: false })).body.status).toBe('queued')
    expect(await baton.trpc.approvals.circumstances.query({ runId })).toMatchObject({
      writtenSince: [{ message: 'Cancel that', status: 'queued' }],
    })
    expect((await ada.send('GET', `${path}/sessions`)).body.sessions).toMatchObject([{ waitsFor: 'approval' }])
  })
})

describe('limits', () => {
  it('count visitors by the address that the proxy saw, and outlast the server', async () => {
    const { chat } = await publish({ access: 'public' })
    const from = (address) => chat(baton.stranger, { wait: false }, { 'x-forwarded-for': address })
    for (let sent = 0; sent < MESSAGES_PER_MINUTE; sent++) {
      expect((await from(`192.0.2.${sent}, 2001:db8::${sent}`)).status).toBe(202)
    }
    await baton.stop()
    await baton.start(env)
    const answer = await from('[2001:db8::ff]:4711')
    expect(answer).toMatchObject(refused(429, 'rate-limited'))
    expect(Number(answer.headers.get('retry-after'))).toBeGreaterThan(0)
    expect((await from('2001:db8:1::1')).status).toBe(202)
  })

  it('refuse a long message and a large request, unless they come with a key', async () => {
    const open = await publish({ access: 'public' })
    const long = { message: 'x'.repeat(16_001) }
    expect(await open.chat(baton.stranger, long)).toMatchObject(refused(413, 'too-large'))
    expect(await open.chat(baton.stranger, { padding: 'x'.repeat(300_000) })).toMatchObject(refused(413, 'too-large'))
    const keyed = await publish({})
    expect((await keyed.chat(await baton.key(keyed.name), long)).status).toBe(200)
  })

  it("take no message once the day's tokens are used, while what was said can still be read", async () => {
    const { path, chat } = await publish({ access: 'public', dailyTokens: 1 })
    const ada = await visitor(path)
    expect((await chat(ada)).status).toBe(200)
    expect(await chat(baton.stranger)).toMatchObject(refused(429, 'daily-limit'))
    expect((await ada.send('GET', `${path}/sessions/s`)).body.messages).toHaveLength(2)
  })
})
