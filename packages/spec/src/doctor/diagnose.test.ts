import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import {
  applyFix,
  checkProject,
  diagnose,
  isDismissed,
  iterationBudget,
  parseProject,
  readProject,
  removeAgent,
  renameAgent,
  setDismissed,
  updateTool,
} from '../index.ts'

const EXAMPLES = new URL('../../../../examples/', import.meta.url)
const example = (file) => parseProject(readFileSync(new URL(file, EXAMPLES), 'utf8')).project
const project = (keys) => ({ format: 1, name: 'p', ...keys })
const found = (keys) => diagnose(project(keys)).map(({ code, path }) => `${code} ${path}`)

const to = (agent, keys = {}) => ({ kind: 'agent', agent, description: `Call this when ${agent} has work.`, ...keys })
const handoff = (agent) => to(agent, { kind: 'handoff' })
const calls = (...agents) => ({ tools: Object.fromEntries(agents.map((agent) => [agent, to(agent)])) })
const custom = (description, keys = {}) => ({ kind: 'custom', code: 'export default () => 1', description, ...keys })
const chat = (agent, keys = {}) => ({ chat: { kind: 'chat', agent, ...keys } })
const memory = { turns: 5 }
const sequence = (...agents) => ({ kind: 'sequence', stages: agents.map((agent) => ({ agent })) })
const record = (properties, keys = {}) => ({ type: 'object', properties, required: Object.keys(properties), ...keys })
const [text, number] = [{ type: 'string' }, { type: 'number' }]
const mcp = (include) => ({ kind: 'mcp', url: 'https://example.com/mcp', include })
const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`t${n}`, make(n)]))

const withTools = (tools, keys = {}) => ({ agents: { a: { tools }, shipping: {} }, ...keys })
const described = (description, shipping = {}) => ({
  agents: { a: { tools: { t: to('shipping', { description }) } }, shipping },
})
const pair = (first, second, keys = {}) => withTools({ s: custom(first), t: custom(second, keys) })
const guarded = (availableWhen, x, tools = {}) =>
  withTools({ t: to('shipping', { availableWhen }), ...tools }, { variables: { x } })
const typed = (responseType, resultType) => ({
  agents: { a: { tools: { t: to('b', { resultType }) } }, b: { responseType } },
})
const remembering = (trigger) => ({
  agents: { a: { memory, tools: { remember: { kind: 'remember' } } } },
  triggers: { in: { agent: 'a', ...trigger } },
})
const gated = (trigger, tool) => ({
  agents: { a: { memory, ...calls('b') }, b: { tools: { pay: tool } } },
  triggers: chat('a', trigger),
})
const OPEN = { access: 'public', approvers: 'caller' }
const pay = custom('Pays out', { approval: true })
const ROOM = { modelCalls: 5_000, seconds: 5_000 }
const overRows = (trigger) => ({
  agents: { all: { kind: 'sequence', stages: [{ agent: 'a', forEach: 'rows()' }] }, a: {} },
  triggers: { in: { agent: 'all', ...trigger } },
  limits: ROOM,
})
const rating = (responseType, task) => ({
  agents: {
    all: {
      kind: 'sequence',
      stages: [
        { agent: 'a', forEach: 'rows()' },
        { agent: 'b', task },
      ],
    },
    a: { responseType },
    b: {},
  },
  limits: ROOM,
})

const CASES = {
  'list-without-files triggers.in.agent': {
    shows: {
      'a schedule': overRows({ kind: 'schedule', cron: '0 9 * * *' }),
      'a public chat': overRows({ kind: 'chat', access: 'public' }),
    },
    spares: {
      'a chat that takes files': overRows({ kind: 'chat', access: 'public', allowAttachments: true }),
      'callers with a key, who always can': overRows({ kind: 'http' }),
    },
  },
  'answers-without-items agents.all.stages.1.task': {
    shows: { 'a verdict alone': rating(record({ fit: text })), 'a number': rating(number) },
    spares: {
      'free text': rating(undefined),
      'an answer that names its item': rating(record({ company: text, fit: text })),
      'a task of its own': rating(number, '{{ table }}'),
    },
  },
  'default-description agents.a.tools.t.description': {
    shows: {
      'no description': described(undefined),
      'a blank one': described('  '),
      'the default written out': described('Delegates a query to shipping'),
      "the agent's, which names no situation": described(undefined, { description: 'Knows the rates.' }),
      'a hand-off': withTools({ t: { kind: 'handoff', agent: 'shipping' } }),
      'custom code': withTools({ t: custom(undefined) }),
      'a bare function': withTools({ t: { kind: 'function', function: 'f' } }, { functions: { f: { code: '' } } }),
    },
    spares: {
      "the agent's, which names one": described(undefined, { description: 'For when a parcel is late.' }),
      "the agent's, in Chinese": described(undefined, { description: '用户询问运费时使用' }),
      'a hidden tool': withTools({ t: custom(undefined, { hidden: true }) }),
      'a built-in': withTools({ t: { kind: 'function', function: 'dateTime' } }),
      'a described function': withTools(
        { t: { kind: 'function', function: 'f' } },
        { functions: { f: { code: '', description: 'Finds an order' } } },
      ),
      'MCP tools, which their server describes': withTools({ s: mcp(), t: mcp({ one: {}, two: {} }) }),
    },
  },
  'vague-description agents.a.tools.t.description': {
    shows: {
      'what it does': described('Handles parcels.'),
      'only its name': described('Shipping agent'),
      'only its role': described('Versandexperte', { role: 'Versandexperte' }),
    },
    spares: {
      'a situation': described('Use when a parcel is late.'),
      'a topic': described('Answers questions about shipping.'),
      German: described('Aufrufen, falls jemand nach dem Versand fragt.'),
      Dutch: described('Gebruik dit als iemand naar verzending of retour vraagt.'),
      Chinese: described('用户询问运费时调用'),
      'a plain tool': withTools({ t: custom('Returns the order.') }),
    },
  },
  'similar-descriptions agents.a.tools.t.description': {
    shows: {
      'the same in Chinese': pair('查询订单', '查询订单。'),
      'other filler': pair('Call this when someone asks about orders.', 'Use this for any question about an order'),
      'one word more': pair(
        'Finds the status, date and total of an order',
        'Finds the current status, date and total of an order',
      ),
    },
    spares: {
      'another topic': pair('Call this when someone asks about orders.', 'Call this when someone asks about returns.'),
      'another topic in German': pair(
        'Rufe dieses Werkzeug immer dann auf, wenn der Kunde eine Frage zum Thema Versand hat',
        'Rufe dieses Werkzeug immer dann auf, wenn der Kunde eine Frage zum Thema Rückgabe hat',
      ),
      'a negation': pair(
        'When the paid order has left our warehouse',
        'When the paid order has not left our warehouse',
      ),
      'the other way round': pair('Turns the English text to French', 'Turns the French text to English'),
      'another comparison': pair('When the refund is < 100', 'When the refund is > 100'),
      'another guard': pair('Finds an order', 'Finds an order', { availableWhen: 'context.vip' }),
      'a hidden twin': pair('Finds an order', 'Finds an order', { hidden: true }),
    },
  },
  'similar-descriptions agents.a.tools.t.include.find.description': {
    shows: { 'a member': withTools({ s: custom('Finds it'), t: mcp({ find: { description: 'Finds it' } }) }) },
    spares: { 'a shared preamble': withTools({ t: { ...mcp({ get: {}, find: {} }), description: 'Our shop' } }) },
  },
  'shared-memory agents.c.memory': {
    shows: {
      'two callers': { agents: { a: calls('b', 'c'), b: calls('c'), c: { memory } } },
      'a caller and a stage': { agents: { a: calls('c'), b: sequence('c'), c: { memory } } },
      'two instances': {
        definitions: { D: calls('c') },
        agents: { a: { kind: 'instance', definition: 'D' }, b: { kind: 'instance', definition: 'D' }, c: { memory } },
      },
    },
    spares: {
      'no memory': { agents: { a: calls('b', 'c'), b: calls('c'), c: {} } },
      'one caller and a chat': {
        agents: { a: { memory, ...calls('c') }, c: { memory } },
        triggers: { ...chat('a'), other: chat('c').chat },
      },
      'a hand-off': { agents: { a: calls('c'), b: { tools: { c: handoff('c') } }, c: { memory } } },
    },
  },
  'too-many-tools agents.a.tools': {
    shows: {
      sixteen: withTools(many(16, (n) => custom(`Job ${n}`))),
      members: withTools({ t: mcp(many(16, () => ({}))) }),
    },
    spares: {
      'fifteen and a hidden one': withTools(many(16, (n) => custom(`Job ${n}`, { hidden: n === 0 }))),
      'two guarded halves': withTools(
        many(20, (n) => custom(`Job ${n}`, { availableWhen: `context.step == ${n % 2}` })),
      ),
    },
  },
  'self-approval triggers.chat.approvers': {
    shows: { 'a gated tool below': gated(OPEN, pay), 'a gated member': gated(OPEN, mcp({ pay: { approval: true } })) },
    spares: {
      'callers with a key': gated({ approvers: 'caller' }, pay),
      'the inbox': gated({ access: 'public' }, pay),
      'nothing to approve': gated(OPEN, custom('Pays out')),
    },
  },
  'chat-without-memory agents.a.memory': {
    shows: { 'a chat agent': { agents: { a: {} }, triggers: chat('a') } },
    spares: {
      'the target of a hand-off': { agents: { b: { memory, tools: { a: handoff('a') } }, a: {} }, triggers: chat('b') },
      'a sequence, which can have none': { agents: { a: sequence('b'), b: {} }, triggers: chat('a') },
    },
  },
  'nobody-to-remember agents.a.tools.remember': {
    shows: {
      'a public chat': remembering({ kind: 'chat', access: 'public' }),
      'a mailbox that verifies nobody': remembering({ kind: 'email' }),
      'a schedule': remembering({ kind: 'schedule', cron: '0 9 * * *' }),
    },
    spares: {
      'signed-in users': remembering({ kind: 'chat', access: 'token' }),
      'a mailbox that verifies senders': remembering({ kind: 'email', verifiedBy: 'mx.example.com' }),
      Telegram: remembering({ kind: 'telegram' }),
    },
  },
  'unreachable-agent agents.b': {
    shows: {
      'a lone agent': { agents: { a: { memory }, b: {} }, triggers: chat('a') },
      'the top of a group': { agents: { c: {}, a: { memory }, b: calls('c') }, triggers: chat('a') },
      'a hidden tool that never runs': {
        agents: { a: { memory, tools: { b: to('b', { hidden: true }) } }, b: {} },
        triggers: chat('a'),
      },
    },
    spares: {
      'no triggers yet': { agents: { a: {}, b: {} } },
      'a mistyped name': { agents: { a: { memory, ...calls('bb') }, b: {} }, triggers: chat('a') },
      'a before step': {
        agents: { a: { memory, before: [{ tool: 'b' }], tools: { b: to('b', { hidden: true }) } }, b: {} },
        triggers: chat('a'),
      },
    },
  },
  'unset-variable agents.a.tools.t.availableWhen': {
    shows: {
      'an empty one': guarded('vars.x != ""', text),
      'a default that keeps it shut': guarded('vars.x == "done"', { ...text, default: 'new' }),
    },
    spares: {
      'a read-only one': guarded('vars.x != ""', { ...text, readOnly: true }),
      'one that the model fills': guarded('vars.x != ""', text, { s: { kind: 'variables', variables: ['x'] } }),
      'one that a member sets': guarded('vars.x != ""', text, { s: mcp({ get: { set: { x: 'result' } } }) }),
      'a threshold': guarded('context.age > vars.x', { ...number, default: 18 }),
      'a switch that is on': guarded('vars.x', { type: 'boolean', default: true }),
    },
  },
  'unmeetable-result-type agents.a.tools.t.resultType': {
    shows: {
      'another type': typed(text, record({ ok: text })),
      'a missing field': typed(record({ ok: text }), record({ why: text })),
      'a nested type': typed(
        record({ list: { type: 'array', items: text } }),
        record({ list: { type: 'array', items: number } }),
      ),
      'other choices': typed({ enum: ['yes'] }, { enum: ['ja'] }),
      'a field too many': typed(record({ ok: text, why: text }), record({ ok: text }, { additionalProperties: false })),
      "a sequence's last stage": {
        agents: { a: { tools: { t: to('s', { resultType: text }) } }, s: sequence('b'), b: { responseType: number } },
      },
    },
    spares: {
      'no type of its own': typed(undefined, record({ ok: text })),
      'a part of its fields': typed(record({ ok: text, why: text }), record({ ok: text })),
      'whole numbers': typed({ type: 'integer' }, number),
      'a free-form record': typed({ type: 'object' }, record({ ok: text })),
    },
  },
  'deep-hierarchy agents.a': {
    shows: { 'four levels': { agents: { a: calls('b'), b: calls('c'), c: calls('d'), d: {} } } },
    spares: {
      'three levels and a hand-off': {
        agents: { a: { tools: { b: handoff('b') } }, b: calls('c'), c: calls('d'), d: {} },
      },
      'three levels and a sequence': { agents: { a: calls('s'), s: sequence('c'), c: calls('d'), d: {} } },
      'a loop of hand-offs': { agents: { a: { tools: { b: handoff('b') } }, b: { tools: { a: handoff('a') } } } },
    },
  },
}

describe.each(Object.entries(CASES))('%s', (expected, { shows, spares }) => {
  it.each(Object.entries(shows))('is found for %s, and a fix ends it', (_, keys) => {
    expect(found(keys)).toEqual([expected])
    const [{ fix }] = diagnose(project(keys))
    if (!fix) return
    const fixed = structuredClone(project(keys))
    applyFix(fixed, fix)
    expect([...diagnose(fixed), ...checkProject(fixed)]).toEqual([])
  })

  it.each(Object.entries(spares))('is not found for %s', (_, keys) => {
    expect(found(keys)).toEqual([])
  })
})

it.each(readdirSync(EXAMPLES).filter((file) => file.endsWith('.yaml')))('finds nothing in %s', (file) => {
  expect(diagnose(example(file))).toEqual([])
})

it('walks a chain of 2,000 agents, and a cycle', () => {
  const agents = many(2000, (n) => (n < 1999 ? calls(`t${n + 1}`) : {}))
  expect(diagnose(project({ agents }))).toMatchObject([
    { message: expect.stringMatching(/2000 levels deep: t0 → .*t7 → …\.$/) },
  ])
  expect(iterationBudget(project({ agents })).modelCalls).toBe(Infinity)
  expect(
    found({ agents: { a: sequence('b'), b: sequence('a'), c: { tools: { t: to('a', { resultType: text }) } } } }),
  ).toEqual([])
})

it('quotes a default description with one full stop', () => {
  const [{ message }] = diagnose(project(described(undefined, { description: 'Knows the rates.' })))
  expect(message).toMatch(/Knows the rates"\.$/)
})

it('keeps a dismissal through renames, and drops it with its agent', () => {
  const draft = project(described(undefined))
  setDismissed(draft, diagnose(draft)[0], true)
  renameAgent(draft, 'a', 'lead')
  updateTool(draft, { section: 'agents', name: 'lead' }, 't', 'ask', draft.agents.lead.tools.t)
  const stored = readProject(structuredClone(draft))
  expect(stored.dismissed).toEqual({ 'agents.lead.tools.ask.description': ['default-description'] })
  expect(isDismissed(stored, diagnose(stored)[0])).toBe(true)
  removeAgent(draft, 'lead')
  expect(draft).not.toHaveProperty('dismissed')
})

it.each([
  ['delegations multiply', example('engineering.yaml'), 10 + 9 * (5 + 4 * 10)],
  ['a hand-off adds', example('billing.yaml'), 10 + (10 + 9 * 10)],
  ['stages add', project({ agents: { s: sequence('a', 'a'), a: { maxIterations: 3 } } }), 6],
  [
    'a before step runs once',
    project({ agents: { a: { before: [{ tool: 'b' }], tools: { b: to('b', { hidden: true }) } }, b: {} } }),
    20,
  ],
])('counts the model calls that budgets allow: %s', (_, document, modelCalls) => {
  expect(iterationBudget(document).modelCalls).toBe(modelCalls)
})
