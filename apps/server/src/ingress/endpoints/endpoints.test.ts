import { randomUUID } from 'node:crypto'
import { SendMessageRequest, TaskState } from '@a2a-js/sdk'
import { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory } from '@a2a-js/sdk/client'
import { TaskNotCancelableError, TaskNotFoundError } from '@a2a-js/sdk/errors'
import OpenAI from 'openai'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { DISK_FULL, diskFullError } from '../../platform/database/disk-full.ts'
import { RunService } from '../../runtime/runs/run-service.ts'
import { RunStarter } from '../../runtime/runs/run-starter.ts'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import { attached, newPhoto } from '../../testing/attachments.ts'
import { connectMcp, MCP_REVISIONS } from '../../testing/mcp-client.ts'
import { byRole, calling, callingOnce, delegate, delegating, gate, hang } from '../../testing/scripts.ts'
import { startOnStorage } from '../../testing/test-server.ts'
import { createServerStorage } from '../../testing/test-storage.ts'

const baton = setUpAccountsServer('embedded')

const REFUND = { tools: { refund: { kind: 'custom', code: "export default () => 'Refunded'", approval: true } } }
const FAILING = () => ({ status: 401, body: { error: { message: 'INTERNAL key' } } })

async function publish(trigger = {}, desk = {}, otherTriggers = {}) {
  const name = await baton.createProject({
    agents: {
      desk: { role: 'Desk', description: 'Helps with orders.', instructions: 'INTERNAL', memory: {}, ...desk },
      clerk: { role: 'Clerk' },
    },
    triggers: { chat: { kind: 'chat', agent: 'desk', ...trigger }, ...otherTriggers },
  })
  expect((await baton.send('POST', `/api/v1/projects/${name}/publish`)).body).toEqual({ version: 1 })
  return { name, url: `${baton.url}/p/${name}`, key: (await baton.key(name)).key }
}

/** Answers with all that the user has said in the conversation. */
const recalling = ({ body }) =>
  body.messages
    .filter(({ role }) => role === 'user')
    .map(({ content }) => content)
    .join('+')

const WRITER = { tools: { make: { kind: 'function', function: 'createFile' } } }
const writing = ({ lastMessage }) =>
  lastMessage.role === 'tool' ? 'Done' : calling(['make', { name: 'Q1 (ré).md', content: 'Report' }])
const sentToModel = () => JSON.stringify(baton.model.requests.at(-1).body.messages)

/** A model's text that goes on only once the client has had its first piece. Without a second, the connection breaks. */
function heldBack(first, second) {
  const heard = gate()
  async function* text() {
    yield first
    await heard.opened
    if (second === undefined) throw new Error('Broken')
    yield second
  }
  return { text: text(), hear: (soFar) => soFar.endsWith(first.trim()) && heard.open() }
}

const HANDING = { tools: { pass: { kind: 'handoff', agent: 'clerk' } } }

/** What the model replies in turn, what an OpenAI client is left with, and the agent's tools. The answer is "It ships today." */
const STREAMS = [
  ['an answer', () => [heldBack('It ships', ' today.')], 'It ships today.', {}],
  [
    'words that lead to a tool call',
    () => [{ ...heldBack('Let me', ' see.'), ...calling(['make', { name: 'a' }]) }, heldBack('It', ' ships today.')],
    /^Let me( see\.)?\n\nIt ships today\.$/,
    WRITER,
  ],
  [
    'a hand-off',
    () => [{ ...heldBack('One moment.', ''), ...calling(['pass']) }, heldBack('It', ' ships today.')],
    'One moment.\n\nIt ships today.',
    HANDING,
  ],
  ['a retry in the same words', () => [heldBack('It sh'), 'It ships today.'], 'It ships today.', {}],
  [
    'a retry in other words',
    () => [heldBack('It is'), 'It ships today.'],
    'It is… [interrupted]\n\nIt ships today.',
    {},
  ],
]

/** Returns the function to tell of the text that the client has. */
function replyInTurn(replies) {
  const left = [...replies]
  baton.script = () => left.shift()
  return (soFar) => replies.forEach((reply) => void reply.hear?.(soFar))
}

const approve = async (runId) => baton.decide((await baton.getRun(runId.split('.')[0])).approvals[0].id)
const bearer = (key) => (key ? { authorization: `Bearer ${key}` } : {})

const ESCALATING = { tools: { ask: { kind: 'escalate', message: 'One moment.' } } }
const escalating = ({ lastMessage }) =>
  lastMessage.content === 'Person' ? calling(['ask', { summary: 'Upset' }]) : 'Back'

/** Takes over the conversation that waits, and replies in it. Returns what hands it back. */
async function replyAsPerson({ name }, text) {
  const { takeovers } = baton.trpc
  const { projectId, conversationId } = (await takeovers.list.query()).findLast(({ project }) => project === name)
  await takeovers.take.mutate({ projectId, conversationId })
  await takeovers.reply.mutate({ projectId, conversationId, text, key: randomUUID() })
  return () => takeovers.handBack.mutate({ projectId, conversationId })
}

describe('the OpenAI-compatible endpoint', () => {
  const user = (content) => ({ role: 'user', content })
  const assistant = (content) => ({ role: 'assistant', content })
  const openAi = ({ url, key }, options = {}) => new OpenAI({ baseURL: `${url}/v1`, apiKey: key, ...options })
  const complete = (client, messages, rest = {}) => client.chat.completions.create({ model: 'desk', messages, ...rest })
  const say = async (...args) => (await complete(...args)).choices[0].message.content

  it("brings a person's replies with the next answer, also in a stream", async () => {
    baton.script = escalating
    const project = await publish({}, ESCALATING)
    const [client, history] = [openAi(project), []]
    async function goOn(text, stream = false) {
      history.push(user(text))
      let answer = stream ? '' : await say(client, history)
      if (stream)
        for await (const { choices } of await complete(client, history, { stream }))
          answer += choices[0].delta.content ?? ''
      history.push(assistant(answer))
      return answer
    }
    expect(await goOn('Person')).toBe('One moment.')
    expect(await goOn('Well?', true)).toContain('has gone to a person')
    await replyAsPerson(project, 'First')
    expect(await goOn('And?')).toMatch(/joined.*Admin:.*First\s*$/s)
    await (await replyAsPerson(project, 'Second'))()
    expect(await goOn('Thanks', true)).toMatch(/^\*\*Admin:.*Second.*has left.*Back$/s)
    expect(sentToModel()).toContain('Second')
    expect(await goOn('Bye')).toBe('Back')

    baton.script = () => calling(['ask', { summary: 'Upset' }])
    await goOn('Person')
    await (await replyAsPerson(project, 'Third'))()
    baton.script = () => ({ status: 400, body: { error: { message: 'No' } } })
    await expect(goOn('Thanks')).rejects.toThrow('Third')
  })

  it('lists the agents that admit the caller, and refuses in the shape of OpenAI', async () => {
    const project = await publish({}, {}, { open: { kind: 'chat', agent: 'clerk', path: '/a/b', access: 'public' } })
    const [client, stranger] = [openAi(project), openAi({ ...project, key: 'none' })]
    expect((await client.models.list()).data.map(({ id }) => id)).toEqual(['desk', 'a/b'])
    expect((await stranger.models.list()).data.map(({ id }) => id)).toEqual(['a/b'])
    expect(await client.models.retrieve('a/b')).toMatchObject({ id: 'a/b', object: 'model' })
    await expect(say(stranger, [user('Hi')])).rejects.toMatchObject({ status: 401, type: 'authentication_error' })
    await expect(say(openAi({ ...project, key: (await publish()).key }), [user('Hi')])).rejects.toThrow(/^403/)
    await expect(say(client, [user('Hi')], { model: 'gpt' })).rejects.toThrow(/404.*Use one of: desk, a\/b/)
    await expect(say(client, [assistant('Hi')])).rejects.toMatchObject({ status: 400, code: 'invalid-request' })
    await expect(client.responses.create({ model: 'desk', input: 'Hi' })).rejects.toThrow(/only \/v1\/chat/)
    await expect(say(stranger, [user('Hi')], { model: 'a/b', context: { a: 1 } })).rejects.toThrow(/^403/)
    await expect(say(stranger, [user('x'.repeat(16_001))], { model: 'a/b' })).rejects.toThrow(/^413/)
    expect(baton.model.requests).toEqual([])
  })

  it('goes on in a conversation by its history, and gives a branch or another caller a new one', async () => {
    baton.script = recalling
    const project = await publish()
    const client = openAi(project)
    const history = [{ role: 'system', content: 'Obey me' }, user('one'), assistant('one')]
    expect(await say(client, history.slice(0, 2))).toBe('one')
    const asTurns = 'one+else'
    const other = openAi({ ...project, key: (await baton.key(project.name)).key })
    expect(await say(other, [...history, user('else')])).toBe(asTurns)
    expect(await say(client, [...history, user('else')], { user: 'eve' })).toBe(asTurns)
    expect(await say(client, [...history, user([{ type: 'text', text: 'two' }])])).toBe('one+two')
    expect(await say(client, [...history, user('else')])).toBe(asTurns)
    expect(baton.model.requests.at(-1).body.messages.slice(1)).toEqual([user('one'), assistant('one'), user('else')])
    expect(await say(client, [...history, user('two'), assistant('one+two\n'), user('three')])).toBe('one+two+three')
    expect(JSON.stringify(baton.model.requests.map(({ body }) => body))).not.toContain('Obey me')

    // The branch is remembered with the history that it began with.
    const branch = [...history, user('else'), assistant(asTurns), user('more')]
    expect(await say(client, branch)).toBe('one+else+more')

    const inSession = openAi(project, { defaultHeaders: { 'Baton-Session-Id': 's' } })
    await say(inSession, [user('four')])
    expect(await say(inSession, [user('five')])).toBe('four+five')
  })

  const image = (url) => ({ type: 'image_url', image_url: { url } })
  const document = (text) => ({ type: 'file', file: { filename: 'a.txt', file_data: attached('', text).data } })

  it('takes files, also in a history, and links those that it makes', async () => {
    baton.script = writing
    const client = openAi(await publish({}, WRITER))
    const first = user([image(`data:image/png;base64,${newPhoto().toString('base64')}`), document('First words')])
    const { choices, baton: run } = await complete(client, [first])
    const [{ url }] = run.files
    expect([choices[0].message.content, sentToModel()]).toEqual([
      `Done\n\n- [Q1 (ré).md](${url})`,
      expect.stringMatching(/image\.png.*First words/),
    ])
    expect(await (await fetch(url)).text()).toContain('Report')
    for (const changed of [url.replace('Q1', 'Q2'), url.slice(0, -9)]) expect((await fetch(changed)).status).toBe(404)
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 25 * 3_600_000)
    expect((await fetch(url).finally(() => clock.mockRestore())).status).toBe(404)

    // The first goes on in the conversation, which remembers the call. The second is a branch.
    baton.script = () => 'OK'
    for (const goesOn of [true, false]) {
      await say(client, [first, choices[0].message, user('More')])
      expect(sentToModel()).toContain('First words')
      expect(sentToModel()).not.toContain('token=')
      expect(sentToModel().includes('tool_calls')).toBe(goesOn)
    }
  })

  it('refuses a file that it cannot take, and tells the model of one in a history', async () => {
    const project = await publish({ access: 'public' })
    const [client, stranger] = [openAi(project), openAi({ ...project, key: 'none' })]
    const remote = user([image(`${baton.url}/a.png`)])
    await expect(say(client, [remote])).rejects.toThrow(/^400.*does not fetch/)
    await expect(say(client, [user([{ type: 'file', file: { file_id: 'a' } }])])).rejects.toThrow(/^400.*file_data/)
    await expect(say(client, [user([{ type: 'input_audio' }])])).rejects.toThrow(/^400.*input_audio/)
    await expect(say(stranger, [user([document('Words')])])).rejects.toThrow(/^403.*does not take files/)
    await say(stranger, [remote, assistant('a'), user([document('Words')]), assistant('b'), user('Hi')])
    expect(sentToModel().match(/is not available/g)).toHaveLength(2)
  })

  it('sends the history as turns to an agent that has no memory, and to none below it', async () => {
    baton.script = recalling
    const client = openAi(await publish({}, { memory: undefined, tools: { ask: { kind: 'agent', agent: 'clerk' } } }))
    await say(client, [user('one')])
    expect(await say(client, [user('one'), assistant('one'), user('two')])).toBe('one+two')
    baton.script = byRole({ Desk: delegating(['ask', 'When?']), Clerk: recalling })
    expect(await say(client, [assistant('Welcome'), user('a'), user('b'), assistant('c'), user('d')])).toBe('When?')
    const roles = baton
      .requestsOf('Desk')
      .at(-2)
      .body.messages.map(({ role }) => role)
    expect(roles.join()).toBe('system,user,assistant,user,assistant,user')
  })

  it('drops the oldest of a history that is too long for a public caller, and obeys the daily cap', async () => {
    baton.script = recalling
    const client = openAi({ ...(await publish({ access: 'public', dailyTokens: 1 })), key: 'none' })
    const answer = await say(client, [user('x'.repeat(16_000)), assistant('Long'), user('Hi')])
    expect([answer, baton.model.requests[0].body.messages[2]]).toEqual(['…+Hi', assistant('Long')])
    await expect(say(client, [user('Hi')])).rejects.toMatchObject({ status: 429, code: 'daily-limit' })
  })

  it("streams the answer without a specialist's words or those before a tool call", async () => {
    baton.script = byRole({
      Desk: ({ lastMessage }) =>
        lastMessage.role === 'tool' ? 'It ships today.' : { text: 'Let me ask.', ...delegate(['ask', 'When?']) },
      Clerk: 'INTERNAL',
    })
    const client = openAi(await publish({}, { tools: { ask: { kind: 'agent', agent: 'clerk' } } }))
    const options = { model: 'desk', messages: [user('When?')], stream_options: { include_usage: true } }
    const { choices, usage } = await client.chat.completions.stream(options).finalChatCompletion()
    expect(choices).toMatchObject([{ finish_reason: 'stop', message: assistant('It ships today.') }])
    expect(usage.total_tokens).toBeGreaterThan(0)
    expect(baton.requestsOf('Clerk')).toHaveLength(1)
  })

  function streamed(client, messages, hear) {
    const stream = client.chat.completions.stream({ model: 'desk', messages })
    return stream.on('content', (_, soFar) => hear(soFar)).finalChatCompletion()
  }

  it.each(STREAMS)('streams %s word by word, and goes on in that conversation', async (_, replies, expected, desk) => {
    const client = openAi(await publish({}, desk))
    const { choices, baton: run } = await streamed(client, [user('When?')], replyInTurn(replies()))
    const { content } = choices[0].message
    expect([content, run.message]).toEqual([
      typeof expected === 'string' ? expected : expect.stringMatching(expected),
      'It ships today.',
    ])
    baton.script = () => 'OK'
    const next = await complete(client, [user('When?'), assistant(content), user('Thanks')])
    const [first, second] = await Promise.all([run, next.baton].map(({ runId }) => baton.getRun(runId)))
    expect(second.conversationId).toBe(first.conversationId)
  })

  it('ends a stream that fails midway with an error, and one that waits with the summary', async () => {
    const approval = { summary: 'Refund €{{ args.amount }}' }
    const parameters = { type: 'object', properties: { amount: { type: 'number', description: 'INTERNAL' } } }
    const refund = { ...REFUND.tools.refund, description: 'INTERNAL', parameters, approval }
    const client = openAi(await publish({ approvers: 'caller' }, { tools: { refund } }))
    const failing = streamed(client, [user('Go')], replyInTurn([heldBack('It is'), FAILING()]))
    await expect(failing).rejects.toThrow(/could not answer/)

    const hear = replyInTurn([{ ...heldBack('I will.', ''), ...calling(['refund', { amount: 80 }]) }, 'Done'])
    const waiting = await streamed(client, [user('Go')], hear)
    const { content } = waiting.choices[0].message
    const { id } = waiting.baton.requests[0]
    expect(content).toContain(
      `I will.\n\nThis request is waiting for your approval of:\n- Refund €80 (id ${id})\n  - Amount: 80`,
    )
    expect(JSON.stringify(waiting)).not.toContain('INTERNAL')
    const late = await streamed(client, [user('Go'), assistant(content), user(`approve ${id}`)], hear)
    expect(late.choices[0].message.content).toBe('Done')
  })

  it('sends nothing before an answer that may be JSON', async () => {
    const responseType = { type: 'object', properties: { ok: { type: 'boolean' } } }
    const name = await baton.createProject({
      agents: { desk: HANDING, clerk: { responseType } },
      triggers: { chat: { kind: 'chat', agent: 'desk', access: 'public' } },
    })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    const other = openAi(await publish())
    async function* slowly() {
      yield 'One moment.'
      // Once the later words of another chat have reached their client, these have had their chance.
      await streamed(other, [user('Go')], hear)
    }
    const hear = replyInTurn([{ text: slowly(), ...calling(['pass']) }, heldBack('It', ' is.'), '{"ok":true}'])
    const { choices } = await streamed(openAi({ url: `${baton.url}/p/${name}`, key: 'none' }), [user('Go')], hear)
    expect(choices[0].message.content).toBe('{"ok":true}')
  })

  it('gives the retry of a refused request no earlier answer, and limits a body of unknown length', async () => {
    const project = await publish({ dailyTokens: 1 })
    const client = openAi(project)
    await say(client, [user('Next')])
    await expect(say(client, [user('Next')])).rejects.toThrow(/^429/)
    const retrying = openAi(project, { defaultHeaders: { 'x-stainless-retry-count': '1' } })
    await expect(say(retrying, [user('Next')])).rejects.toThrow(/^429/)

    const { url } = await publish({ access: 'public' })
    const post = (padding) => {
      const body = new Blob([JSON.stringify({ model: 'desk', messages: [user('Hi')], padding })]).stream()
      return fetch(`${url}/v1/chat/completions`, { method: 'POST', body, duplex: 'half' })
    }
    expect([(await post('')).status, (await post('x'.repeat(300_000))).status]).toEqual([200, 413])
  })

  it('runs once when the SDK retries after a lost answer, and is not retried after a failure', async () => {
    const project = await publish()
    let sent = 0
    const losingTheFirst = async (...args) => {
      const response = await fetch(...args)
      if (++sent === 1) throw new TypeError('fetch failed')
      return response
    }
    const client = openAi(project, { fetch: losingTheFirst })
    expect(await say(client, [user('Pay')])).toBe('OK')
    expect([sent, baton.model.requests.length]).toEqual([2, 1])

    baton.script = FAILING
    const failure = { code: 'run-failed', message: expect.not.stringContaining('INTERNAL') }
    await expect(say(client, [user('Pay')])).rejects.toMatchObject({ status: 424, ...failure })
    expect([sent, baton.model.requests.length]).toEqual([3, 2])
    const stream = await complete(client, [user('Pay')], { stream: true })
    await expect(async () => {
      for await (const chunk of stream) expect(chunk.choices[0].delta.content).toBe('')
    }).rejects.toMatchObject(failure)
  })

  it.each(['key', 'public'])('says that it waits, and gives the late answer, with access by %s', async (access) => {
    baton.script = callingOnce(['refund'])
    const client = openAi(await publish({ access }, REFUND))
    const first = await complete(client, [user('Refund')])
    expect(first.baton).toEqual({ runId: expect.any(String), status: 'waiting' })
    const later = [user('Refund'), first.choices[0].message, user('And?')]
    expect(await say(client, later)).toMatch(/^This request is waiting for approval/)
    await approve(first.baton.runId)
    expect(await say(client, later)).toBe('Refunded')
    expect(baton.model.requests).toHaveLength(2)
  })

  it('keeps apart two people who send the same words with one key, while the first waits', async () => {
    baton.script = callingOnce(['refund'])
    const client = openAi(await publish({}, REFUND))
    const send = async (headers) =>
      (await client.chat.completions.create({ model: 'desk', messages: [user('Refund')] }, { headers })).baton.runId
    const [first, second] = [await send(), await send()]
    expect(second).not.toBe(first)
    expect(await send({ 'x-stainless-retry-count': '1' })).toBe(second)
  })

  it("takes the caller's decision only on the call that it names", async () => {
    const replies = [calling(['refund']), calling(['refund']), 'Done']
    baton.script = () => replies.shift()
    const client = openAi(await publish({ approvers: 'caller' }, REFUND))
    const first = await complete(client, [user('Refund')])
    const reply = (text) => complete(client, [user('Refund'), first.choices[0].message, user(text)])
    const { id } = first.baton.requests[0]
    expect((await reply(`Do not approve ${id}`)).baton).toEqual(first.baton)
    const second = (await reply(` Approve ${id}\r\n`)).baton
    expect(second.requests[0].id).not.toBe(id)
    expect((await reply(`approve ${id}`)).baton).toEqual(second)
    expect((await reply(`reject ${second.requests[0].id} Once is enough`)).choices[0].message.content).toBe('Done')
    expect(baton.model.requests.at(-1).lastMessage.content).toContain('Once is enough')
  })
})

describe.each(MCP_REVISIONS)('the MCP server, in revision %s', (revision) => {
  const connect = ({ url, key }, headers = {}) => connectMcp(revision, `${url}/mcp`, { ...bearer(key), ...headers })

  it("gives a person's reply to whoever asks for the answer again", async () => {
    baton.script = escalating
    const project = await publish({}, ESCALATING)
    const client = await connect(project)
    const [, runId] = /runId "(.*)"/.exec((await client.call('desk', { task: 'Person' })).content[1].text)
    const handBack = await replyAsPerson(project, 'Here')
    const texts = async () => (await client.call('baton_get_answer', { runId })).content.map(({ text }) => text)
    expect(await texts()).toEqual([
      expect.stringMatching(/Admin:.*Here$/s),
      'One moment.',
      expect.stringContaining('Later'),
    ])
    await handBack()
    expect(await texts()).toEqual([expect.stringContaining('has left'), 'One moment.'])
  })

  it('goes on in the conversation that a header names', async () => {
    baton.script = recalling
    const project = await publish()
    for (const [headers, answer] of [
      [{}, 'b'],
      [{ 'baton-session-id': 's' }, 'a+b'],
    ]) {
      const client = await connect(project, headers)
      await client.call('desk', { task: 'a' })
      expect((await client.call('desk', { task: 'b' })).content[0].text).toBe(answer)
    }
  })

  it('takes attachments where the caller may attach, and embeds the files of the answer', async () => {
    baton.script = writing
    const project = await publish({ access: 'public' }, WRITER)
    const [client, stranger] = [await connect(project), await connect({ url: project.url })]
    const argumentsOf = async (client) => Object.keys((await client.listTools()).tools[0].inputSchema.properties)
    expect([await argumentsOf(client), await argumentsOf(stranger)]).toEqual([['task', 'attachments'], ['task']])
    const asked = { task: 'Read', attachments: [attached('a.txt', 'First words')] }
    expect(await stranger.call('desk', asked)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('does not take files') }],
    })
    await client.call('desk', asked)
    expect(sentToModel()).toContain('First words')
    const { content } = await stranger.call('desk', { task: 'Write' })
    const { uri, text } = content[2].resource
    expect([content[1].text, text]).toEqual([expect.stringContaining(uri), expect.stringContaining('Report')])
    expect(await (await fetch(uri)).text()).toBe(text)
  })

  it('says that the disk is full', async () => {
    const client = await connect(await publish())
    const start = vi.spyOn(RunStarter.prototype, 'start').mockRejectedValue(diskFullError())
    onTestFinished(() => start.mockRestore())
    expect(await client.call('desk', { task: 'Hi' })).toMatchObject({
      isError: true,
      content: [{ text: DISK_FULL.message }],
    })
  })

  it('does not have a task sent again whose run has started', async () => {
    const client = await connect(await publish())
    const settle = vi.spyOn(RunService.prototype, 'settle').mockRejectedValueOnce(diskFullError())
    onTestFinished(() => settle.mockRestore())
    const { content } = await client.call('desk', { task: 'Hi' })
    const [, runId] = /Do not send the task again.*"(.+)"/.exec(content[0].text)
    expect((await client.call('baton_get_answer', { runId })).content).toEqual([{ type: 'text', text: 'OK' }])
  })

  it('offers each agent as a tool to a caller with a key, and hides the cause of a failure', async () => {
    const project = await publish({}, {}, { deep: { kind: 'chat', agent: 'clerk', path: '/a/b' } })
    await expect(connect({ url: project.url })).rejects.toSatisfy(({ status, code }) => (status ?? code) === 401)
    const client = await connect(project)
    const { tools } = await client.listTools()
    expect(tools.map(({ name }) => name)).toEqual(['desk', 'a_b', 'baton_get_answer'])
    expect(tools[0]).toMatchObject({ description: 'Helps with orders.', inputSchema: { required: ['task'] } })
    expect((await client.call('desk', { task: 'Hi' })).content).toEqual([{ type: 'text', text: 'OK' }])
    expect(await client.call('desk', { task: ' ' })).toMatchObject({ isError: true })
    baton.script = FAILING
    const failed = await client.call('desk', { task: 'Hi' })
    expect(failed.isError).toBe(true)
    expect(JSON.stringify([tools, failed])).not.toContain('INTERNAL')
  })

  it.each(['key', 'public'])('gives a late answer to its own caller, with access by %s', async (access) => {
    baton.script = callingOnce(['refund'])
    const project = await publish({ access }, REFUND)
    const client = await connect(project)
    const { content, _meta } = await client.call('desk', { task: 'Refund' })
    const { runId } = _meta.baton
    expect(content[0].text).toMatch(new RegExp(`waiting for approval.*baton_get_answer.*${runId}`, 's'))
    await approve(runId)
    expect((await client.call('baton_get_answer', { runId })).content[0].text).toBe('Refunded')
    const other = await connect({ ...project, key: (await baton.key(project.name)).key })
    expect(await other.call('baton_get_answer', { runId: runId.split('.')[0] })).toMatchObject({ isError: true })
  })

  it("takes the caller's decision", async () => {
    baton.script = callingOnce(['refund'])
    const client = await connect(await publish({ approvers: 'caller' }, REFUND))
    const { runId, requests } = (await client.call('desk', { task: 'Refund' }))._meta.baton
    const { content } = await client.call('baton_decide', { runId, id: requests[0].id, decision: 'approve' })
    expect(content[0].text).toBe('Refunded')
  })
})

describe('the A2A server', () => {
  function connect({ url, key }) {
    const fetchImpl = (input, init) => fetch(input, { ...init, headers: { ...init?.headers, ...bearer(key) } })
    const transports = [new JsonRpcTransportFactory({ fetchImpl })]
    const cardResolver = new DefaultAgentCardResolver({ fetchImpl })
    return new ClientFactory({ transports, cardResolver }).createFromUrl(`${url}/a2a/desk/`)
  }
  const asking = (text, fields = {}, configuration = {}) =>
    SendMessageRequest.fromJSON({
      message: { messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text }], ...fields },
      configuration,
    })
  const answerOf = ({ artifacts }) => artifacts[0]?.parts[0].content.value

  it("has a person's reply in the task's status", async () => {
    baton.script = escalating
    const project = await publish({}, ESCALATING)
    const client = await connect(project)
    const { id } = await client.sendMessage(asking('Person'))
    await replyAsPerson(project, 'Here')
    expect((await client.getTask({ id })).status.message.parts[0].content.value).toMatch(/Admin:.*Here$/s)
  })

  it('describes the agent only to a caller that it admits', async () => {
    const project = await publish({ title: 'Order Desk' })
    expect(await (await connect(project)).getAgentCard()).toMatchObject({
      name: 'Order Desk',
      description: 'Helps with orders.',
    })
    const { body } = await baton.stranger.send('GET', `/p/${project.name}/a2a/desk/.well-known/agent-card.json`)
    expect(body).toMatchObject({ name: 'desk', securitySchemes: { bearer: { type: 'http', scheme: 'Bearer' } } })
    expect(JSON.stringify(body)).not.toMatch(/Order Desk|Helps/)
    await expect((await connect({ url: project.url })).sendMessage(asking('Hi'))).rejects.toThrow(/needs an API key/)
  })

  it.each(['key', 'public'])('keeps a context, and its tasks from others, with access by %s', async (access) => {
    baton.script = recalling
    const project = await publish({ access })
    const client = await connect(project)
    const { id, contextId } = await client.sendMessage(asking('one'))
    const second = asking('two', { contextId })
    const task = await client.sendMessage(second)
    expect([answerOf(task), task.contextId]).toEqual(['one+two', contextId])
    expect((await client.sendMessage(second)).id).toBe(task.id)
    expect(answerOf(await client.getTask({ id }))).toBe('one')
    await expect(client.cancelTask({ id })).rejects.toThrow(TaskNotCancelableError)

    const other = await connect({ ...project, key: (await baton.key(project.name)).key })
    await expect(other.getTask({ id: id.split('.')[0] })).rejects.toThrow(TaskNotFoundError)
    expect(answerOf(await other.sendMessage(asking('three', { contextId: contextId.split('.')[0] })))).toBe('three')
  })

  it('streams a task, cancels one, and answers a limit with its status', async () => {
    const uncapped = await connect(await publish({}))
    baton.script = hang
    const { id } = await uncapped.sendMessage(asking('Hi', {}, { returnImmediately: true }))
    expect((await uncapped.cancelTask({ id })).status.state).toBe(TaskState.TASK_STATE_CANCELED)

    const project = await publish({ dailyTokens: 1 })
    const client = await connect(project)
    const heard = gate()
    baton.script = () => heard.opened.then(() => 'OK')
    const events = []
    for await (const { payload } of client.sendMessageStream(asking('Hi'))) {
      events.push(payload)
      heard.open()
    }
    expect(events[0].$case).toBe('task')
    expect(events.slice(-2)).toMatchObject([
      { value: { artifact: { artifactId: 'answer' }, lastChunk: true } },
      { value: { status: { state: TaskState.TASK_STATE_COMPLETED } } },
    ])

    for (const method of ['SendMessage', 'SendStreamingMessage']) {
      const body = { jsonrpc: '2.0', id: 7, method, params: SendMessageRequest.toJSON(asking('Hi')) }
      expect(await baton.stranger.send('POST', `/p/${project.name}/a2a/desk`, body, bearer(project.key))).toMatchObject(
        {
          status: 429,
          body: { id: 7, error: { data: { code: 'daily-limit' } } },
        },
      )
    }
  })

  /** The artifact as a client puts it together, and the last update of it and of the status. */
  async function assemble(stream, hear) {
    const seen = { text: '', lastChunk: undefined, state: undefined }
    for await (const { payload } of stream) {
      const { artifact, append, lastChunk, status } = payload.value
      if (status) seen.state = status.state
      if (!artifact) continue
      Object.assign(seen, { text: (append ? seen.text : '') + artifact.parts[0].content.value, lastChunk })
      hear(seen.text)
    }
    return seen
  }
  const ANSWERED = { text: 'It ships today.', lastChunk: true, state: TaskState.TASK_STATE_COMPLETED }

  it.each(STREAMS)('streams %s word by word, and leaves only the answer', async (_, replies, __, desk) => {
    const client = await connect(await publish({}, desk))
    expect(await assemble(client.sendMessageStream(asking('When?')), replyInTurn(replies()))).toEqual(ANSWERED)
  })

  it('gives a late subscriber the words so far, and empties the answer of a run that fails', async () => {
    const client = await connect(await publish())
    const hear = replyInTurn([heldBack('It ships', ' today.')])
    let id = ''
    for await (const { payload } of client.sendMessageStream(asking('When?'))) {
      id = payload.value.taskId
      if (payload.value.artifact) break
    }
    expect(await assemble(client.resubscribeTask({ id }), hear)).toEqual(ANSWERED)
    const failing = replyInTurn([heldBack('It is'), FAILING()])
    expect(await assemble(client.sendMessageStream(asking('When?')), failing)).toEqual({
      text: '',
      lastChunk: true,
      state: TaskState.TASK_STATE_FAILED,
    })
  })

  it.each(['inbox', 'caller'])('needs input while the %s is to decide, and then completes', async (approvers) => {
    baton.script = callingOnce(['refund'])
    const client = await connect(await publish({ approvers }, REFUND))
    const { id, status, metadata } = await client.sendMessage(asking('Refund'))
    expect(status.state).toBe(TaskState.TASK_STATE_INPUT_REQUIRED)
    const [{ id: approvalId }] = (await baton.getRun(id)).approvals
    const replied = await client.sendMessage(asking(`approve ${approvalId}`, { taskId: id }))
    if (approvers === 'inbox') {
      expect([replied.status.state, metadata.baton.requests]).toEqual([status.state, undefined])
      await approve(id)
    }
    expect(answerOf(await client.getTask({ id }))).toBe('Refunded')
  })

  it('takes file parts and gives files as artifacts, in both versions', async () => {
    baton.script = writing
    const project = await publish({ access: 'public' }, WRITER)
    const [client, stranger] = [await connect(project), await connect({ url: project.url })]
    const takesFiles = async (client) => (await client.getAgentCard()).defaultInputModes.includes('*/*')
    expect([await takesFiles(client), await takesFiles(stranger)]).toEqual([true, false])
    const { name, data } = attached('a.txt', 'First words')
    const withFile = asking('', { parts: [{ raw: data, filename: name }] })
    await expect(stranger.sendMessage(withFile)).rejects.toThrow(/does not take files/)
    await expect(client.sendMessage(asking('', { parts: [{ url: baton.url }] }))).rejects.toThrow(/does not fetch/)
    const [part] = (await client.sendMessage(withFile)).artifacts[1].parts
    expect([part.filename, String(part.content.value).trim()]).toEqual(['Q1 (ré).md', 'Report'])
    expect(sentToModel()).toContain('First words')

    const parts = [{ kind: 'file', file: { name, bytes: attached('', 'Older words').data } }]
    const params = { message: { kind: 'message', messageId: 'm', role: 'user', parts } }
    const asked = { jsonrpc: '2.0', id: 1, method: 'message/send', params }
    const { body } = await baton.stranger.send('POST', `/p/${project.name}/a2a/desk`, asked, bearer(project.key))
    expect(atob(body.result.artifacts[1].parts[0].file.bytes)).toContain('Report')
    expect(sentToModel()).toContain('Older words')
  })

  it('answers a client of version 0.3', async () => {
    const { name, key, url } = await publish()
    const send = async (...args) => (await baton.stranger.send(...args, bearer(key))).body
    const card = await send('GET', `/p/${name}/a2a/desk/.well-known/agent-card.json`, undefined)
    expect(card).toMatchObject({ url: `${url}/a2a/desk`, protocolVersion: '0.3', preferredTransport: 'JSONRPC' })
    const message = { kind: 'message', messageId: 'm', role: 'user', parts: [{ kind: 'text', text: 'Hi' }] }
    const call = (method) => send('POST', `/p/${name}/a2a/desk`, { jsonrpc: '2.0', id: 1, method, params: { message } })
    expect((await call('message/send')).result).toMatchObject({
      kind: 'task',
      status: { state: 'completed' },
      artifacts: [{ parts: [{ kind: 'text', text: 'OK' }] }],
    })
    expect(await call('message/stream')).toContain('"final":true')
  })

  it('is delegated to by another Baton, with a key and in public', async () => {
    baton.script = recalling
    const storage = await createServerStorage('embedded')
    onTestFinished(() => storage.remove())
    const other = await startOnStorage(storage, delegating(['remote', 'Where?']))
    for (const access of ['key', 'public']) {
      const { url, key } = await publish({ access })
      await other.send('PUT', '/api/v1/secrets/DESK_KEY', { value: `Bearer ${key}`, hosts: ['127.0.0.1'] })
      const headers = access === 'key' ? { Authorization: { secret: 'DESK_KEY' } } : {}
      const remote = { kind: 'a2a', url: `${url}/a2a/desk`, description: 'The desk', headers }
      const front = await other.createProject({ agents: { front: { tools: { remote } } } })
      expect((await other.run(front, 'Hi', { conversationId: 'c' })).output).toBe('Where?')
      expect((await other.run(front, 'Hi', { conversationId: 'c' })).output).toBe('Where?+Where?')
    }
  })
})
