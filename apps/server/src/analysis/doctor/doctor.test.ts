import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { createModelResolver, createOutboundClient, Toolbox } from '@baton/adapters'
import { InMemoryConversation } from '@baton/engine'
import { applyFix, diagnoseRuns, foldEvents, observeRun, renameAgent, symptomsOf } from '@baton/spec'
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { checkCommand } from '../../api/cli/check-command.ts'
import { example } from '../../testing/api-client.ts'
import {
  billing,
  byRole,
  calling,
  callingOnce,
  delegating,
  ORCHESTRATOR,
  supportDesk,
  toolResults,
} from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer()
const outbound = createOutboundClient()
const toolbox = new Toolbox({ outbound, secrets: async () => [] })
afterAll(() => toolbox.close().then(outbound.close))

const ask = (agent, keys = {}) => ({ kind: 'agent', agent, description: `Call this when ${agent} is needed.`, ...keys })
const team = ({ lead = {}, tools = {}, expert = {}, ...keys } = {}) => ({
  format: 1,
  name: 'team',
  agents: { lead: { tools: { ask: ask('expert'), ...tools }, ...lead }, expert, other: {} },
  ...keys,
})
const leading = (lead, expert = 'Done.') => byRole({ lead, expert, other: 'Done.' })
const questions = (count) => Array.from({ length: count }, (_, n) => `What about item ${n}?`)
const lookUp = { kind: 'custom', description: 'Looks it up', code: 'export default () => "same"' }
const resultsSoFar = ({ body }) => body.messages.filter(({ role }) => role === 'tool').length
/** Makes `call(n)` at each of its first iterations. */
const looping = (times, call) => (request) =>
  resultsSoFar(request) < times && request.toolNames.length > 0 ? calling(call(resultsSoFar(request))) : 'Done.'
const passingOn = (write) => (request) =>
  request.lastMessage.role === 'tool'
    ? toolResults(request).join()
    : calling(['ask', { task: write(request.lastMessage.content) }])
/** Events are timed to the millisecond, and a real model takes many. */
const slowly = () => delay(5, 'Done.')

/** Runs each message through the real engine, with no database. With no script, the model is Dry run. */
async function symptomsAfter(project, script, messages) {
  baton.script = script
  const providers = script ? [{ name: 'local', preset: 'compatible', baseUrl: baton.model.url, model: 'scripted' }] : []
  const resolveModel = createModelResolver({ providers: async () => providers, outbound })
  const tools = toolbox.toolsFor({ project, draft: true })
  const runs = messages.map(async (message, index) => {
    const [agent] = Object.keys(project.agents)
    const run = await new InMemoryConversation({ project, resolveModel, tools }).createRun({ agent, message })
    await run.advance()
    return { id: `run${index}`, ...observeRun(foldEvents(run.events), project) }
  })
  return symptomsOf(await Promise.all(runs))
}

const twice = delegating(['ask', 'One.'], ['ask', 'Two.'])
const ORDERS = ['Where is order 20817?', '订单２０８１８在哪里']

const shop = (lead) =>
  team({ lead, tools: { ask: ask('expert', { description: 'Call this when a parcel is late.' }) } })

const CASES = {
  'answers-alone agents.lead.toolChoice 1/1 a.m1': {
    shows: [shop(), leading('It comes tomorrow.'), ['Why is my parcel late?']],
    spares: {
      'a message for no specialist': [shop(), leading('At nine.'), ['When do you open?']],
      'a question back': [shop(), leading('Which order is it?'), ['Why is my parcel late?']],
      'a delegation': [shop(), leading(delegating(['ask', 'Go.'])), ['Why is my parcel late?']],
    },
  },
  'never-called agents.lead.tools.ask.description 10/10 a.m1': {
    shows: [team(), leading('I know.'), questions(10)],
    spares: {
      'nine messages': [team(), leading('I know.'), questions(9)],
      'one message ten times': [team(), leading('I know.'), Array(10).fill('Hello')],
      'one call': [
        team(),
        leading((request) =>
          request.lastMessage.content.includes('item 3') ? calling(['ask', { task: 'Go.' }]) : 'No.',
        ),
        questions(10),
      ],
      'a guard that hid it': [
        team({ tools: { ask: ask('expert', { availableWhen: 'false' }) } }),
        leading('No.'),
        questions(10),
      ],
      'Dry run': [team(), undefined, questions(10)],
    },
  },
  'always-delegates agents.lead.instructions 10/10 a.t1-0': {
    shows: [team(), leading(delegating(['ask', 'Go.'])), [...questions(9), 'Vielen Dank!']],
    spares: {
      'real requests, short ones too': [team(), leading(delegating(['ask', 'Go.'])), [...questions(9), 'Yes please']],
      "billing's router": [example('billing'), billing(), ['Hello', 'I was charged twice, CUST-204', ...questions(8)]],
    },
  },
  'memory-queue agents.expert.memory 1/1 a.t1-1': {
    shows: [team({ expert: { memory: {} } }), leading(twice, slowly), ['Both']],
    spares: {
      'no memory': [team(), leading(twice, slowly), ['Both']],
      'calls that take turns anyway': [
        team({ lead: { parallelTools: false }, expert: { memory: {} } }),
        leading(twice, slowly),
        ['Both'],
      ],
    },
  },
  'raw-task agents.lead.tools.ask.description 3/3 a.t1-0': {
    shows: [team(), leading(passingOn((message) => `"${message}"`)), questions(3)],
    spares: {
      'two runs': [team(), leading(passingOn((message) => message)), questions(2)],
      'a task that adds to it': [team(), leading(passingOn((message) => `Check the stock. ${message}`)), questions(3)],
      'a bound task': [
        team({ tools: { ask: ask('expert', { inputs: { task: '"Go"' } }) } }),
        leading(callingOnce(['ask'])),
        ['Go', 'Go', 'Go'],
      ],
    },
  },
  'missing-id agents.lead.tools.ask.description 2/2 a.t1-0': {
    shows: [team(), leading(delegating(['ask', 'Find the order.'])), ORDERS],
    spares: {
      'regrouped digits': [team(), leading(delegating(['ask', 'Find 20,817 or 20 818.'])), ORDERS],
      'an ID that went to a sibling': [
        team({ tools: { more: ask('other') } }),
        leading(delegating(['ask', 'Rates?'], ['more', '20817, 20818'])),
        ORDERS,
      ],
      'dates, times and small numbers': [
        team(),
        leading(delegating(['ask', 'Go.'])),
        ['2 of them on 24.12.2026', 'In 2026, at 10:30'],
      ],
      "billing's variables": [
        example('billing'),
        billing(),
        ['CUST-204 was charged twice', 'CUST-311 was charged twice'],
      ],
    },
  },
  'spent-budget agents.lead.maxIterations 1/1 a.m3': {
    shows: [team({ lead: { maxIterations: 3 } }), leading(looping(9, (n) => ['ask', { task: `Part ${n}` }])), ['Go']],
    spares: {
      'one to spare': [
        team({ lead: { maxIterations: 4 } }),
        leading(looping(2, (n) => ['ask', { task: `Part ${n}` }])),
        ['Go'],
      ],
      'one round by design': [team({ lead: { maxIterations: 2 } }), leading(twice), ['Go']],
    },
  },
  'run-limit limits.modelCalls 1/1 a': {
    shows: [team({ limits: { modelCalls: 3 } }), leading(twice), ['Go']],
    spares: { 'just enough': [team({ limits: { modelCalls: 4 } }), leading(twice), ['Go']] },
  },
  'repeated-call agents.lead.tools.look.description 1/1 a.t3-0': {
    shows: [
      team({ tools: { look: lookUp } }),
      leading(looping(3, (n) => ['look', n ? { a: 1, b: 2 } : { b: 2, a: 1 }])),
      ['Go'],
    ],
    spares: {
      'a second look': [team({ tools: { look: lookUp } }), leading(looping(2, () => ['look'])), ['Go']],
      'other arguments': [team(), leading(looping(3, (n) => ['ask', { task: `Part ${n}` }])), ['Go']],
      'a result that changes': [
        team({
          tools: { look: { ...lookUp, code: 'export default (_, { context }) => (context.n = (context.n ?? 0) + 1)' } },
        }),
        leading(looping(3, () => ['look'])),
        ['Go'],
      ],
    },
  },
}

const brief = ({ code, path, evidence: { count, of, spanId } }) => `${code} ${path} ${count}/${of} ${spanId}`

describe.each(Object.entries(CASES))('%s', (expected, { shows: [project, ...runs], spares }) => {
  it('is found, and goes with its fix or a new description', async () => {
    const symptoms = await symptomsAfter(project, ...runs)
    const findings = diagnoseRuns(project, symptoms)
    expect(findings.map(brief)).toEqual([expected])
    const fixed = structuredClone(project)
    applyFix(fixed, findings[0].fix ?? { path: findings[0].path.split('.'), value: 'Call this for stock.' })
    expect(diagnoseRuns(fixed, symptoms)).toEqual([])
  })

  it.each(Object.entries(spares))('is not found for %s', async (_, runs) => {
    expect(await symptomsAfter(...runs)).toEqual([])
  })
})

it('keeps a finding through a rename and edits elsewhere', async () => {
  const symptoms = await symptomsAfter(team(), leading(passingOn((message) => message)), questions(3))
  const edited = team({ expert: { instructions: 'Be brief.' } })
  renameAgent(edited, 'lead', 'boss')
  expect(diagnoseRuns(edited, symptoms)).toMatchObject([
    { code: 'raw-task', path: 'agents.boss.tools.ask.description' },
  ])
})

async function check(document, options) {
  const file = join(baton.storage.dataDir, 'project.json')
  writeFileSync(file, JSON.stringify(document, null, 2))
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  return { status: await checkCommand(file, options), output: log.mock.lastCall[0] }
}

describe('baton check', () => {
  it('prints a warning with its line and its reason, exits with 0, and leaves a dismissed one out', async () => {
    const document = { format: 1, name: 'p', agents: { a: {} }, triggers: { chat: { kind: 'chat', agent: 'a' } } }
    expect(await check(document, {})).toEqual({
      status: 0,
      output: expect.stringMatching(/json:5: warning: agents.a.memory: .*\(chat-without-memory\)\n {2}It sees each/),
    })
    const dismissed = { 'agents.a.memory': ['chat-without-memory'] }
    expect((await check({ ...document, dismissed }, {})).output).toContain('no problems')
  })

  it("reads a server's runs, and counts no step that a fork reused", async () => {
    baton.script = supportDesk({ [ORCHESTRATOR]: delegating(['shippingInfoAgentTool', 'Find the order.']) })
    const name = await baton.createProject(example('support-desk'))
    const document = { ...example('support-desk'), name }
    const first = await baton.run(name, ORDERS[0])
    const fork = await baton.send('POST', `/api/v1/runs/${first.id}/fork`, { spanId: 'a.t1-0.a' })
    expect(fork.body.status).toBe('completed')
    expect((await check(document, { server: baton.url })).output).toContain('no problems')

    const { id } = await baton.run(name, ORDERS[1])
    const { status, output } = await check(document, { server: baton.url, json: true })
    expect([status, JSON.parse(output).problems]).toMatchObject([
      0,
      [
        {
          code: 'missing-id',
          evidence: { count: 2, of: 2 },
          traceUrl: `${baton.url}/projects/${name}?run=${id}&span=a.t1-0`,
        },
      ],
    ])
  })

  it('says why it cannot read the runs', async () => {
    await expect(check({ format: 1, name: 'absent' }, { server: baton.url })).rejects.toThrow(
      'no project named "absent"',
    )
    await expect(check({ format: 1, name: 'absent' }, { server: 'shop' })).rejects.toThrow('Give a full URL')
  })
})
