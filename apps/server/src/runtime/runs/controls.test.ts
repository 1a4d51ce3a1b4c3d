import { foldEvents } from '@baton/spec'
import { describe, expect, it } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { billing, byRole, calling, callingOnce, delegating } from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer()

const stateOf = async ({ id }) => foldEvents(await baton.trpc.runs.events.query({ runId: id }))
const spansOf = async (run, kind) => [...(await stateOf(run)).spans.values()].filter((span) => span.kind === kind)
const roles = () => baton.model.requests.map(({ system }) => /: (.*)/.exec(system)[1])
const handoff = (agent, settings) => ({ kind: 'handoff', agent, ...settings })
const returning = (value, settings) => ({ kind: 'custom', code: `export default () => (${value})`, ...settings })

it('runs the billing desk, with a restart in the middle', async () => {
  baton.script = billing()
  const project = await baton.createProject(example('billing'))
  const say = (message) => {
    baton.model.requests.length = 0
    return baton.run(project, message, { conversationId: 'customer' })
  }
  const offered = () => baton.requestsOf('Account Support').map(({ toolNames }) => toolNames.includes('consultBilling'))

  expect((await say('When are you open?')).output).toBe('We are open from nine to five.')
  expect(roles()).toEqual(['Router', 'Account Support'])

  const refused = await say('I was charged twice.')
  expect(refused.output).toBe('What is your customer ID?')
  expect(offered()).toEqual([false, false, false])
  expect((await spansOf(refused, 'tool')).at(-1).error.code).toBe('not-available')
  expect(roles()).not.toContain('Billing Specialist')

  await baton.stop()
  await baton.start()

  const found = await say('It is CUST-204.')
  expect(found.output).toBe('"Pro plan, April" was charged twice.')
  expect(offered()).toEqual([false, true, true])
  expect(baton.requestsOf('Billing Specialist')).toMatchObject([
    { system: expect.stringContaining('invoice check: "Pro plan, April" was charged twice.'), toolNames: [] },
  ])
  expect(baton.model.requests.at(-1).system).toContain('Discrepancy: true')
  expect(
    (await spansOf(found, 'tool')).flatMap(
      ({ name, variables }) => variables?.map((write) => [name, write.name]) ?? [],
    ),
  ).toEqual([
    ['saveIssueDetails', 'customerId'],
    ['findDuplicateCharges', 'findings'],
    ['findDuplicateCharges', 'discrepancyFound'],
  ])

  const again = await say('Are you sure about CUST-204?')
  expect(roles()[0]).toBe('Router')
  expect(
    baton.model.requests.at(-1).body.messages.flatMap(({ role, content }) => (role === 'user' ? content : [])),
  ).toEqual(['When are you open?', 'I was charged twice.', 'It is CUST-204.', 'Are you sure about CUST-204?'])
  expect((await spansOf(again, 'tool')).map(({ name }) => name)).not.toContain('findDuplicateCharges')
  expect((await spansOf(again, 'agent')).at(-1).skipped).toMatchObject([{ tool: 'findDuplicateCharges' }])
  expect((await baton.trace(again.id)).findLast(({ kind }) => kind === 'model').input.messages[0].text).toBe(
    'When are you open?',
  )
})

describe('variables', () => {
  const variables = { count: { type: 'number' }, tier: { type: 'string', default: 'basic', readOnly: true } }
  const echoing = { variables, agents: { a: { instructions: '{{ vars.tier }}/{{vars.count}} {{ other }}' } } }
  const told = () => baton.model.requests.at(-1).system.split('\n').at(-1)

  it('keep what a caller gives for that conversation, through a rename, and are never scanned again', async () => {
    const project = await baton.createProject(echoing)
    await baton.run(project, 'Hi', { conversationId: 'c', variables: { tier: '{{ vars.count }}' } })
    expect(told()).toBe('{{ vars.count }}/0 {{ other }}')
    await baton.run(project, 'Hi')
    expect(told()).toBe('basic/0 {{ other }}')
    const renamed = {
      variables: { plan: { id: 'tier', type: 'string' } },
      agents: { a: { instructions: '{{ vars.plan }}' } },
    }
    await baton.send('PUT', `/api/v1/projects/${project}`, { format: 1, name: project, ...renamed })
    await baton.run(project, 'Hi', { conversationId: 'c' })
    expect(told()).toBe('{{ vars.count }}')
  })

  it('refuse a value of another type, and an unknown name', async () => {
    const project = await baton.createProject(echoing)
    await expect(baton.run(project, 'Hi', { variables: { count: '3' } })).rejects.toThrow(/400.*count must be a number/)
    await expect(baton.run(project, 'Hi', { variables: { cuont: 3 } })).rejects.toThrow(/400.*Did you mean/)
  })

  it('count every one of several parallel writes, and write nothing of a set that fails', async () => {
    const tools = {
      add: returning('{ n: 2 }', { set: { count: 'vars.count + result.n' } }),
      bad: returning('"x"', { set: { count: '100', note: 'result.missing' } }),
    }
    baton.script = callingOnce(['add'], ['add'], ['add'], ['bad'])
    const document = { variables: { ...variables, note: { type: 'string' } }, agents: { a: { tools } } }
    const run = await baton.run(await baton.createProject(document), 'Go')
    expect((await stateOf(run)).conversation.variables).toEqual({ count: 6 })
    expect(run.output).toContain('[No variable was changed. note could not be set.')
  })
})

describe('a guard', () => {
  const variables = { done: { type: 'boolean' } }

  it('is checked again after an approval', async () => {
    const refund = returning('"paid"', { approval: true, availableWhen: '!vars.done', set: { done: 'true' } })
    baton.script = callingOnce(['refund'], ['refund'])
    const { approvals } = await baton.run(
      await baton.createProject({ variables, agents: { a: { tools: { refund } } } }),
      'Go',
    )
    await baton.decide(approvals[0].id)
    expect((await baton.decide(approvals[1].id)).output).toBe(
      'paid | Error: refund is not available now, so it did not run.',
    )
  })

  it('that cannot be evaluated hides its tool and its instructions, and the trace says why', async () => {
    const when = 'context.user.vip'
    const a = {
      instructions: [{ when, text: 'VIP' }, { text: 'All' }],
      tools: { vip: returning(1, { availableWhen: when }) },
    }
    const run = await baton.run(await baton.createProject({ agents: { a } }), 'Go')
    expect(baton.model.requests).toMatchObject([
      { system: expect.stringMatching(/^Your role: a\n\nToday.*\n\nAll$/), toolNames: [] },
    ])
    expect(await spansOf(run, 'model')).toMatchObject([
      { omitted: [{ when, fault: expect.stringContaining('user') }], withheld: [{ name: 'vip', when }] },
    ])
  })
})

describe('a before step', () => {
  const guarded = (step, check) => ({ agents: { a: { before: [{ tool: 'check', ...step }], tools: { check } } } })

  it('waits for its approval, and fails its agent if that is rejected', async () => {
    const { approvals } = await baton.run(
      await baton.createProject(guarded({}, returning(1, { approval: true }))),
      'Go',
    )
    expect((await baton.decide(approvals[0].id, { decision: 'reject' })).error.code).toBe('before-failed')
    expect(roles()).toEqual([])
  })

  it('is not skipped because its condition is broken', async () => {
    const run = await baton.run(await baton.createProject(guarded({ when: 'context.unverified' }, returning(1))), 'Go')
    expect(run.error.message).toContain('context.unverified could not be evaluated')
  })

  it('can hand off without a model call', async () => {
    const { agents } = guarded({}, handoff('b'))
    expect((await baton.run(await baton.createProject({ agents: { ...agents, b: {} } }), 'Go')).output).toBe('OK')
    expect(roles()).toEqual(['b'])
  })
})

describe('a hand-off', () => {
  const pair = (sticky) => ({
    a: { memory: {}, maxIterations: 1, tools: { toB: handoff('b', { sticky }) } },
    b: { tools: { toA: handoff('a') } },
  })

  it('stays with a sticky target until that hands back', async () => {
    const task = ({ body }) => body.messages.findLast(({ role }) => role === 'user').content
    baton.script = byRole({
      a: (request) => (task(request) === 'there' ? calling(['toB']) : 'a here'),
      b: (request) => (task(request) === 'back' ? calling(['toA']) : 'b here'),
    })
    const project = await baton.createProject({ agents: pair(true) })
    const outputs = []
    for (const message of ['there', 'stay', 'back', 'stay']) {
      outputs.push((await baton.run(project, message, { conversationId: 'c' })).output)
    }
    expect(outputs).toEqual(['b here', 'b here', 'a here', 'a here'])
    expect(roles()).toEqual(['a', 'b', 'b', 'b', 'a', 'a'])
    expect(baton.model.requests.at(-1).body.messages.filter(({ role }) => role === 'user')).toHaveLength(4)
  })

  it("meets the run's limit in an endless loop", async () => {
    baton.script = ({ toolNames }) => calling([toolNames[0]])
    const run = await baton.run(await baton.createProject({ agents: pair(false), limits: { modelCalls: 30 } }), 'Go')
    expect([run.error.code, roles().length]).toEqual(['run-limit', 30])
  })

  it('waits for the calls beside it, and refuses a second one', async () => {
    const tools = { toB: handoff('b'), toC: handoff('c'), look: returning('"seen"', { approval: true }) }
    baton.script = byRole({ a: () => calling(['toB'], ['toC'], ['look']), b: callingOnce() })
    const { approvals } = await baton.run(await baton.createProject({ agents: { a: { tools }, b: {}, c: {} } }), 'Go')
    expect(roles()).toEqual(['a'])
    expect((await baton.decide(approvals[0].id)).output).toMatch(/now with b.* \| Error: .*only once.* \| seen$/)
  })

  it('inside a delegation answers the delegating agent in its type, and is not sticky', async () => {
    const top = { tools: { ask: { kind: 'agent', agent: 'a', resultType: { type: 'number' } } } }
    baton.script = byRole({ top: delegating(['ask', 'Count']), a: () => calling(['toB']), b: '```json\n7\n```' })
    const agents = { top, ...pair(true), b: { responseType: { type: 'boolean' } } }
    const run = await baton.run(await baton.createProject({ agents }), 'Go')
    expect([run.output, (await stateOf(run)).conversation.sticky]).toEqual(['7', undefined])
  })
})

describe('a sequence', () => {
  const stages = [{ agent: 'draft' }, { agent: 'edit', task: '{{ input }}: {{ previous.text }}' }, { agent: 'count' }]
  const agents = {
    flow: { kind: 'sequence', stages },
    draft: { responseType: { type: 'object' } },
    edit: {},
    count: { responseType: { type: 'integer' } },
  }
  const script = (edit) => byRole({ front: () => calling(['go']), draft: '{"text":"{{ input }}"}', edit, count: '3' })

  it('passes each answer on, and answers in the type of its last stage', async () => {
    baton.script = script('Edited')
    expect((await baton.run(await baton.createProject({ agents }), 'Boots')).output).toBe(3)
    expect(baton.model.requests.map(({ lastMessage }) => lastMessage.content)).toEqual([
      'Boots',
      'Boots: {{ input }}',
      'Edited',
    ])
  })

  it('fails with a stage', async () => {
    baton.script = script(' ')
    expect((await baton.run(await baton.createProject({ agents }), 'Boots')).error.message).toMatch(
      /^Stage 2 of flow failed/,
    )
    expect(roles()).toEqual(['draft', 'edit', 'edit'])
  })

  it('can take over a conversation, which then remembers its answer', async () => {
    baton.script = script('Edited')
    const project = await baton.createProject({
      agents: { front: { memory: {}, tools: { go: handoff('flow') } }, ...agents },
    })
    for (const message of ['Boots', 'Hats']) await baton.run(project, message, { conversationId: 'c' })
    expect(baton.requestsOf('front')[1].body.messages.at(-2)).toMatchObject({ role: 'assistant', content: '3' })
  })
})
