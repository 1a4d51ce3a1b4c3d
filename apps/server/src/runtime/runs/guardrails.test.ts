import { describe, expect, it } from 'vitest'
import { ApiClient } from '../../testing/api-client.ts'
import { databaseContents } from '../../testing/database-contents.ts'
import { byRole, calling, callingOnce, delegating, gate } from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer()

const CARD = '4539 1488 0343 6467'
const ANY_CARD = /4539 ?1488 ?0343/
const cards = { detect: ['card'] }
const JUDGE = 'Guardrail Judge'

const returning = (code, settings) => ({ kind: 'custom', code: `export default ${code}`, ...settings })
/** Code that makes the number, so that the project's own text does not hold it. */
const MADE = '[4539, 1000 + 488, "0343", 6000 + 467].join(" ")'

const withAgents = (guardrails, agents = { desk: { memory: {} } }, rest = {}) =>
  baton.createProject({ guardrails, agents, ...rest })

const sent = () => JSON.stringify(baton.model.requests.map(({ body }) => body))
const notesOf = async ({ id }) =>
  (await baton.trace(id)).flatMap(({ id, attributes }) =>
    (attributes.guardrails ?? []).map((note) => ({ id, ...note })),
  )

/** A judge that stops the texts that match. */
const judging = (stopped) => (request) => {
  const stamp = /"(s[0-9a-f]{6})"/.exec(request.system)[1]
  return JSON.stringify({
    stamp,
    reason: 'So I read it.',
    verdict: stopped.test(request.lastMessage.content) ? 'fail' : 'pass',
  })
}

async function* inPieces(text, size) {
  for (let start = 0; start < text.length; start += size) yield text.slice(start, start + size)
}

describe('a mask', () => {
  it('covers a message and the text of its files, and leaves an order number', async () => {
    const name = await withAgents({ cards })
    const attachments = [{ name: 'note.txt', data: Buffer.from(`Or ${CARD}.`).toString('base64') }]
    const run = await baton.run(name, `Order 4539000000000003, card ${CARD}`, { attachments })
    expect(baton.model.requests[0].lastMessage.content).toMatch(
      /^Order 4539000000000003, card \[card number\].*Or \[card number\]\./s,
    )
    const note = { id: 'a', guardrail: 'cards', on: 'input', action: 'mask', found: { card: 1 } }
    expect(await notesOf(run)).toEqual([note, note])

    const fork = await baton.send('POST', `/api/v1/runs/${run.id}/fork`, { spanId: 'a', input: `Use ${CARD}` })
    expect((await baton.trace(fork.body.id))[0].input).toBe('Use [card number]')
    expect(sent()).not.toMatch(ANY_CARD)
  })

  it("covers a specialist's results, errors, prints, context and variables", async () => {
    const tools = {
      record: returning(
        `(_, { context }) => { const card = ${MADE}; console.log(card); context.card = card; return { card, [card]: 1, raw: JSON.stringify({ n: Number(card.replaceAll(" ", "")) }) } }`,
        { set: { seen: 'result.card' } },
      ),
      broken: returning(`() => { throw new Error("Declined: " + ${MADE}) }`),
    }
    const agents = { desk: { tools: { ask: { kind: 'agent', agent: 'clerk' } } }, clerk: { tools } }
    const name = await withAgents({ cards }, agents, { variables: { seen: { type: 'string' } } })
    baton.script = byRole({ desk: delegating(['ask', 'Look']), clerk: callingOnce(['record'], ['broken']) })
    const run = await baton.run(name, 'Hi')
    const [record, broken] = run.output.split(' | ')
    expect(JSON.parse(record)).toEqual({ card: '[card number]', '[card number]': 1, raw: '{"n":"[card number]"}' })
    expect(broken).toContain('Declined: [card number]')
    expect(JSON.stringify(await baton.trace(run.id)) + sent()).not.toMatch(ANY_CARD)
  })

  it('streams the words before a number that is split over chunks, and none of the number', async () => {
    const name = await withAgents({ cards })
    const REST = 'Is there anything else that I can do for you today?'
    const [listening, heard] = [gate(), gate()]
    baton.script = () => ({
      text: (async function* () {
        await listening.opened
        yield* inPieces(`Your card is ${CARD}, and that is all. ${REST}`, 3)
        await heard.opened
      })(),
    })
    const { body } = await baton.send('POST', `/api/v1/projects/${name}/runs`, {
      message: 'Hi',
      draft: true,
      wait: false,
    })
    let streamed = ''
    for await (const news of baton.events(body.id)) {
      if (news.type === 'model.started') listening.open()
      if (news.type === 'model.delta') streamed = streamed.slice(0, news.offset) + news.text
      if (streamed.includes('that is')) heard.open()
    }
    expect(streamed).toMatch(/^Your card is \[card number\], and that is/)
    expect((await baton.getRun(body.id)).output).toBe(`Your card is [card number], and that is all. ${REST}`)
  })

  it('covers the arguments that a model writes only if it lets the thing in nowhere, and spares its exceptions', async () => {
    const guardrails = { cards, mail: { detect: ['email'], on: ['output'], except: ['Help@shop.example'] } }
    const tools = { look: returning('(args) => Object.values(args).join()', { parameters: { type: 'object' } }) }
    const name = await withAgents(guardrails, { desk: { tools } })
    baton.script = callingOnce(['look', { card: CARD, from: 'ada@example.org', to: 'help@shop.example' }])
    const { output } = await baton.run(name, 'Hi')
    expect(baton.model.requests[1].lastMessage.content).toBe('[card number],ada@example.org,help@shop.example')
    expect(output).toBe('[card number],[email address],help@shop.example')
  })

  it('covers the names of files, and an answer that was given in place of a call', async () => {
    const tools = { look: returning(`(_, { files }) => files.create(${MADE} + ".txt", "Fine")`) }
    const name = await withAgents({ cards }, { desk: { tools, toolChoice: 'required' } })
    const replies = [`${'So. '.repeat(71)}${CARD}`, calling(['look']), 'Done']
    baton.script = () => replies.shift()
    const run = await baton.run(name, '', { attachments: [{ name: `${CARD}.txt`, data: btoa('Hello') }] })
    expect(sent()).toContain('[card number].txt')
    expect(sent()).toContain('[card number] (2).txt')
    expect(JSON.stringify([run, await baton.trace(run.id)]) + sent()).not.toMatch(/4539 1488/)
  })

  it("covers an approver's reason and edits", async () => {
    const pay = returning('() => "Paid"', { approval: true, parameters: { type: 'object' } })
    const triggers = { chat: { kind: 'chat', agent: 'desk' } }
    const name = await withAgents({ cards }, { desk: { tools: { pay } } }, { triggers })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    baton.script = callingOnce(['pay'])
    const { body } = await baton.send('POST', `/p/${name}/desk/chat`, { sessionId: 's', message: 'Hi' })
    const [{ id }] = (await baton.getRun(body.runId)).approvals
    const decide = (decision) => baton.send('POST', `/api/v1/approvals/${id}`, decision)
    const edited = await decide({ decision: 'approve', arguments: { card: CARD } })
    expect(edited.body.error).toMatchObject({
      code: 'invalid-arguments',
      message: expect.stringContaining('guardrail'),
    })
    await decide({ decision: 'reject', reason: `Not with ${CARD}` })
    expect(JSON.stringify(await baton.trace(body.runId))).not.toMatch(ANY_CARD)
  })

  it('leaves no hash by which a number could be guessed, so that a repeat with another is the same request', async () => {
    const name = await withAgents({ cards }, undefined, { triggers: { chat: { kind: 'chat', agent: 'desk' } } })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    const retrying = new ApiClient(baton.url, { ...baton.headers, 'x-stainless-retry-count': '1' })
    for (const content of [CARD, '4111 1111 1111 1111']) {
      const request = { model: 'desk', messages: [{ role: 'user', content }] }
      expect((await retrying.send('POST', `/p/${name}/v1/chat/completions`, request)).status).toBe(200)
    }
    expect(baton.model.requests).toHaveLength(1)
  })

  it('covers a message from before the guardrail, when it is tried again', async () => {
    const project = { agents: { desk: {} }, triggers: { chat: { kind: 'chat', agent: 'desk' } } }
    const name = await baton.createProject(project)
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    baton.script = () => ({ status: 401 })
    const { body } = await baton.send('POST', `/p/${name}/desk/chat`, { sessionId: 's', message: 'Ask Acme' })
    const guardrails = { rival: { words: ['Acme'] } }
    await baton.send('PUT', `/api/v1/projects/${name}`, { format: 1, name, ...project, guardrails })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    await baton.send('POST', `/p/${name}/desk/runs/${body.runId}/retry`, {})
    expect(baton.model.requests.map(({ lastMessage }) => lastMessage.content)).toEqual(['Ask Acme', 'Ask [removed]'])
  })
})

describe('a block', () => {
  const WORDS = 'Please do not send card numbers.'
  const stop = { ...cards, action: 'block', message: WORDS }

  it("answers a message with the builder's words, and no agent reads or remembers it", async () => {
    const name = await withAgents({ stop })
    const run = await baton.run(name, `Take ${CARD}`, { conversationId: 'c' })
    expect(run).toMatchObject({ status: 'completed', output: WORDS, blocked: 'stop' })
    await baton.run(name, 'Sorry', { conversationId: 'c' })
    expect(baton.model.requests.map(({ body }) => body.messages.slice(1))).toEqual([
      [{ role: 'user', content: 'Sorry' }],
    ])
  })

  it('lets a client that keeps the history go on', async () => {
    const name = await withAgents({ stop }, { desk: {} }, { triggers: { chat: { kind: 'chat', agent: 'desk' } } })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    const said = [`It was ${CARD}`, 'Noted', `Take ${CARD}`, WORDS, 'Sorry']
    const messages = said.map((content, index) => ({ role: index % 2 ? 'assistant' : 'user', content }))
    const { body } = await baton.send('POST', `/p/${name}/v1/chat/completions`, { model: 'desk', messages })
    expect(body.choices[0].message.content).toBe('OK')
    expect(baton.model.requests[0].body.messages.slice(1).map(({ content }) => content)).toEqual([
      'It was [card number]',
      'Noted',
      'Sorry',
    ])
  })

  it('keeps the history that came with a blocked message, and an honest refusal in it', async () => {
    const triggers = { chat: { kind: 'chat', agent: 'desk' } }
    const name = await withAgents({ stop, mail: { detect: ['email'] } }, undefined, { triggers })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    const said = ['Sing', 'Sorry, I cannot help with that.', `Take ${CARD}`, WORDS, 'Why?']
    const messages = said.map((content, index) => ({ role: index % 2 ? 'assistant' : 'user', content }))
    for (const length of [3, 5])
      await baton.send('POST', `/p/${name}/v1/chat/completions`, { model: 'desk', messages: messages.slice(0, length) })
    expect(baton.model.requests.map(({ body }) => body.messages.slice(1))).toEqual([messages.toSpliced(2, 2)])
  })

  it("gives the builder's words if the result of a before step is blocked", async () => {
    const desk = { tools: { look: returning(`() => ${MADE}`) }, before: [{ tool: 'look' }] }
    const name = await withAgents({ stop }, { desk }, { triggers: { chat: { kind: 'chat', agent: 'desk' } } })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    const { body } = await baton.send('POST', `/p/${name}/desk/chat`, { sessionId: 's', message: 'Hi' })
    expect(body.error).toEqual({ code: 'blocked', message: expect.stringMatching(`^${WORDS}`) })
    expect(baton.model.requests).toEqual([])
  })

  it('withholds a result, and says that the tool ran', async () => {
    const name = await withAgents({ stop }, { desk: { tools: { pay: returning(`() => ${MADE}`) } } })
    baton.script = callingOnce(['pay'])
    const run = await baton.run(name, 'Hi')
    expect(run.output).toContain(`pay ran, but its result is withheld. ${WORDS}`)
    expect(run.blocked).toBeUndefined()
  })

  it('replaces an answer, of which nothing is streamed', async () => {
    const name = await withAgents({ stop })
    const listening = gate()
    baton.script = () => listening.opened.then(() => ({ text: inPieces(`Here it is, as you asked: ${CARD}`, 4) }))
    const { body } = await baton.send('POST', `/api/v1/projects/${name}/runs`, {
      message: 'Hi',
      draft: true,
      wait: false,
    })
    const types = []
    for await (const { type } of baton.events(body.id)) {
      if (type === 'model.started') listening.open()
      types.push(type)
    }
    expect(types).not.toContain('model.delta')
    expect(await baton.getRun(body.id)).toMatchObject({ status: 'completed', output: WORDS, blocked: 'stop' })
  })

  it("puts the builder's words in the place of a blocked item", async () => {
    const stages = [{ agent: 'clerk', forEach: '["Good", "Bad"]' }]
    const name = await withAgents({ stop }, { desk: { kind: 'sequence', stages }, clerk: {} })
    baton.script = ({ lastMessage }) => (lastMessage.content.includes('Bad') ? CARD : 'Fine')
    expect((await baton.run(name, 'Hi', { agent: 'desk' })).output).toEqual(['Fine', { item: 'Bad', error: WORDS }])
  })

  it('stops a sequence at the stage that was blocked, and tells the caller the words', async () => {
    const agents = { desk: { kind: 'sequence', stages: [{ agent: 'first' }, { agent: 'last' }] }, first: {}, last: {} }
    const name = await withAgents({ stop }, agents, { triggers: { chat: { kind: 'chat', agent: 'desk' } } })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    baton.script = byRole({ first: CARD })
    const { body } = await baton.send('POST', `/p/${name}/desk/chat`, { sessionId: 's', message: 'Hi' })
    expect(body.error).toEqual({ code: 'blocked', message: WORDS })
    expect(baton.model.requests).toHaveLength(1)
  })
})

describe('a criterion', () => {
  const law = { criterion: 'Legal advice', message: 'I cannot give legal advice.' }

  it('is judged on the message, each result and the answer, at the cost of the run', async () => {
    const name = await withAgents({ law, cards }, { desk: { tools: { look: returning('() => "Fine"') } } })
    baton.script = byRole({
      [JUDGE]: judging(/sue/),
      desk: ({ lastMessage }) => (lastMessage.role === 'tool' ? 'You should sue.' : calling(['look'])),
    })
    const run = await baton.run(name, `My card is ${CARD}`)
    expect(run).toMatchObject({ output: law.message, blocked: 'law' })
    expect(
      (await notesOf(run)).flatMap((note) => (note.guardrail === 'law' ? `${note.id} ${note.action}` : [])),
    ).toEqual(['a pass', 'a.t1-0 pass', 'a.m2 block'])
    const [root, ...below] = await baton.trace(run.id)
    expect(JSON.stringify(below)).not.toContain('sue')
    expect(root.usage).toEqual(run.usage)
    expect(root.usage.inputTokens).toBeGreaterThan(below.reduce((sum, { usage }) => sum + usage.inputTokens, 0))
    expect(sent()).not.toMatch(ANY_CARD)
  })

  it.each([
    ['is down', { status: 400, body: { error: { message: 'No' } } }],
    ['gives no verdict', 'It looks fine to me.'],
  ])('blocks if its judge %s', async (_, reply) => {
    const name = await withAgents({ law })
    baton.script = byRole({ [JUDGE]: () => reply })
    const run = await baton.run(name, 'Hi')
    expect(run).toMatchObject({ status: 'completed', output: law.message })
    expect(await notesOf(run)).toMatchObject([
      { action: 'block', reason: expect.stringContaining('could not be made') },
    ])
  })

  it('fails a run that owes a typed answer, and Try Again does not get past it', async () => {
    const agents = { desk: { responseType: { type: 'object' } } }
    const name = await withAgents({ law }, agents, {
      triggers: { chat: { kind: 'chat', agent: 'desk', access: 'public' } },
    })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    baton.script = byRole({ [JUDGE]: judging(/sue/) })
    const first = await baton.send('POST', `/p/${name}/desk/chat`, { sessionId: 's', message: 'Can I sue?' })
    const visitor = new ApiClient(baton.url, { 'baton-visitor': first.headers.get('baton-visitor') })
    const again = await visitor.send('POST', `/p/${name}/desk/runs/${first.body.runId}/retry`, {})
    for (const { body } of [first, again]) expect(body.error).toEqual({ code: 'blocked', message: law.message })
    expect(baton.requestsOf('desk')).toEqual([])
  })
})

it("masks a caller's reason, and leaves the number in no table but that of the files' bytes", async () => {
  const agents = { desk: { tools: { pay: returning('() => "Paid"', { approval: true }) } } }
  const name = await withAgents({ cards }, agents, {
    triggers: { chat: { kind: 'chat', agent: 'desk', approvers: 'caller' } },
  })
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  baton.script = callingOnce(['pay'])
  const { body } = await baton.send('POST', `/p/${name}/desk/chat`, { sessionId: 's', message: CARD })
  const decisions = { [body.requests[0].id]: { decision: 'REJECT', reason: `Not with ${CARD}` } }
  const answer = await baton.send('POST', `/p/${name}/desk/decision`, { sessionId: 's', decisions })
  expect(answer.body.message).toContain('Not with [card number]')

  await baton.stop()
  const { '"FilePart"': bytes, ...tables } = await databaseContents(baton.storage)
  expect(bytes).toHaveLength(3)
  const rows = Object.values(tables).flat()
  expect(rows.some((row) => row.includes('[card number]'))).toBe(true)
  expect(rows.filter((row) => ANY_CARD.test(row))).toEqual([])
})
