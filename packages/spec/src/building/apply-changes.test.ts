import { describe, expect, it } from 'vitest'
import type { Project } from '../document/project.ts'
import { parseProject } from '../files/parse-project.ts'
import { applyChanges, type ProjectChange } from './apply-changes.ts'
import { BUILDING_GUIDE } from './building-guide.ts'
import { proposalCautions } from './cautions.ts'
import { showProject } from './show-project.ts'

const example = BUILDING_GUIDE.split('\n\n')[1]
const { project: shop, problems } = parseProject(`format: 1\nname: shop\n${example}`)

const set = (path: string, value: unknown) => ({ action: 'set', path, value }) as ProjectChange
const remove = (path: string): ProjectChange => ({ action: 'remove', path })
const rename = (path: string, value: string): ProjectChange => ({ action: 'rename', path, value })
const changed = (...changes: ProjectChange[]) => applyChanges(shop, changes).project
const desk = (project: Project) => project.agents?.desk

it("the guide's example is a sound project", () => expect(problems).toEqual([]))

describe('set', () => {
  it('keeps the keys that it is not given, and removes those that are null', () => {
    const project = changed(set('agents.desk', { role: 'Reception', memory: null }))
    expect(desk(project)).toEqual({ ...desk(shop), role: 'Reception', memory: undefined })
    expect(desk(shop)).toMatchObject({ role: 'Front Desk' })
  })

  it('replaces a type, and an entry of another kind, as a whole', () => {
    const typed = changed(set('agents.desk.responseType', { type: 'object', properties: { a: {} } }))
    const type = { type: 'object', properties: { b: {} } }
    expect(desk(applyChanges(typed, [set('agents.desk', { responseType: type })]).project)).toHaveProperty(
      'responseType',
      type,
    )
    const tool = { kind: 'function', function: 'calculate' }
    expect(changed(set('agents.desk.tools.askRefunds', tool)).agents?.desk).toHaveProperty('tools.askRefunds', tool)
  })

  it('reads text as YAML only where text does not fit', () => {
    expect(desk(changed(set('agents.desk.instructions', 'Note: be kind')))).toHaveProperty(
      'instructions',
      'Note: be kind',
    )
    expect(desk(changed(set('/agents/desk/maxIterations', '5')))).toHaveProperty('maxIterations', 5)
    expect(changed(set('agents.spare', 'role: Spare')).agents?.spare).toEqual({ role: 'Spare' })
    expect(changed(set('tests.refundsAnOrder.turns[0].message', 'Hi')).tests?.refundsAnOrder?.turns[0]?.message).toBe(
      'Hi',
    )
  })

  it("does not let a new agent share a renamed one's memory", () => {
    const { agents } = changed(rename('agents.desk', 'lobby'), set('agents.desk', { role: 'New' }))
    expect([agents?.lobby?.id, agents?.desk?.id]).toEqual(['desk', 'desk2'])
  })
})

it('renames and removes as a user does, with all that follows', () => {
  const renamed = changed(rename('agents.desk.tools.askRefunds', 'askMoney'), rename('agents.refunds', 'money'))
  expect(desk(renamed)).toHaveProperty('tools.askMoney.agent', 'money')
  expect(renamed.tests?.refundsAnOrder?.turns[0]?.expect?.calls).toEqual(['askMoney'])
  expect(desk(changed(remove('agents.refunds'), remove('tests.refundsAnOrder')))).not.toHaveProperty('tools')
})

it.each([
  [set('agents.dsek.role', 'X'), 'There is no agent named "dsek". Did you mean "desk"?'],
  [set('agent.desk.role', 'X'), 'Did you mean "agents"?'],
  [set('agents.desk.instruction', 'X'), 'Unknown key "instruction". Did you mean "instructions"?'],
  [set('agents.desk.tools.ask', { kind: 'agent', agent: 'nobody' }), 'agents.desk.tools.ask.agent'],
  [set('agents.refunds.tools.back', { kind: 'agent', agent: 'desk' }), 'desk → refunds → desk is a cycle'],
  [set('agents.desk.role.en', 'X'), 'agents.desk.role has no keys'],
  [set('tests.refundsAnOrder.turns.7', { message: 'Hi' }), 'is a list of 1'],
  [set('agents.desk', JSON.parse('{"__proto__":{"polluted":true}}')), '__proto__'],
  [set('agents.desk.tools.askRefunds.kind', null), 'The key "kind" is missing. Add it: "agent" or "handoff"'],
  [set('tests.refundsAnOrder', { turns: null }), 'A test needs at least one turn'],
  [set('agents.desk.memory', 20), 'but is 20. Its keys are turns'],
  [set('connections.shop.auth.token', '{{ secrets.KEY }}'), 'Its keys are secret.'],
  [set('connections.shop.headers', { Authorization: 'Bearer {{ secrets.KEY }}' }), 'write { secret: NAME, prefix'],
  [set('name', 'other'), '"name" cannot be changed'],
  [set('knowledge.docs', { files: { 'a.txt': { sha256: 'a'.repeat(64) } } }), 'ask the user to upload'],
  [remove('tests.refundsAnOrder.results'), 'This test would really run refund'],
  [remove('agents.refunds'), 'There is no tool named "askRefunds"'],
  [remove('connections.shop'), "shop is used by refunds's refund"],
  [rename('agents.desk.role', 'x'), 'Only a name can be renamed'],
])('refuses %j, and says what to correct', (change, words) => {
  expect(() => changed(change)).toThrow(words)
})

it('works on a draft that has errors, and adds none', () => {
  const broken = structuredClone(shop)
  Object.assign(broken.agents?.refunds ?? {}, { before: [{ tool: 'gone' }] })
  expect(applyChanges(broken, [set('agents.desk.role', 'X')]).project.agents?.desk).toHaveProperty('role', 'X')
  expect(() => applyChanges(broken, [set('agents.desk.before', [{ tool: 'gone' }])])).toThrow('desk has no tool')
})

it('turns approval on for a tool that begins to write, and not for one that reads or is only renamed', () => {
  const tool = (operation: string) => ({ kind: 'connection', connection: 'shop', operation })
  const { project, gated } = applyChanges(shop, [
    set('agents.desk.tools', { look: tool('look'), cancel: tool('cancel') }),
    set('connections.shop.operations', { look: { path: '/a' }, cancel: { method: 'DELETE', path: '/a' } }),
  ])
  expect(gated).toEqual(['agents.desk.tools.cancel'])
  const open = applyChanges(project, [remove('agents.desk.tools.cancel.approval')]).project
  expect(applyChanges(open, [rename('agents.desk.tools.cancel', 'drop')]).gated).toEqual([])
  expect(applyChanges(open, [set('connections.shop.operations.look.method', 'POST')]).gated).toEqual([
    'agents.desk.tools.look',
  ])
})

it('hides a key that was typed into a header, and keeps it when it is written back', () => {
  const keyed = changed(set('connections.shop.headers', { 'X-Api-Key': 'k-123', Accept: 'text/csv' }))
  expect(showProject(keyed, 'connections.shop.headers')).toBe('X-Api-Key: (hidden)\nAccept: text/csv\n')
  expect(applyChanges(keyed, [set('', showProject(keyed))]).project).toEqual(keyed)
})

it('hides a key in an address, in code and in a test, and keeps each in its place', () => {
  const code = `const a = 'sk-live4f9Xk2LmQ8zR7vT1'\nconst password = "hunter2hunter2"\nexport default () => 1`
  const keyed = changed(
    set('connections.shop.operations.refund.path', '/{id}/refund?api_key=abc123def456'),
    set('agents.desk.tools', {
      zap: { kind: 'mcp', url: 'https://mcp.zap.example/s/Zk3jH8sL2mQ9xW4vB7nR/mcp?token=letmein' },
      sum: { kind: 'custom', code },
    }),
    set('tests.refundsAnOrder.context', { token: 'opensesame', plan: 'gold' }),
  )
  const shown = showProject(keyed)

  expect(shown).not.toMatch(/abc123|Zk3j|letmein|4f9X|hunter2|opensesame/)
  expect(shown).toMatch(/secret: SHOP_TOKEN.*plan: gold/s)
  expect(applyChanges(keyed, [set('', shown)]).project).toEqual(keyed)
  const path = 'agents.desk.tools.sum.code'
  const edited = applyChanges(keyed, [set(path, 'const password = "(hidden-2)"')]).project
  expect(edited).toHaveProperty(path, 'const password = "hunter2hunter2"')
  expect(() => applyChanges(keyed, [set('agents.desk.tools.copy', { kind: 'custom', code: '"(hidden)"' })])).toThrow(
    'agents.desk.tools.copy.code has (hidden), which stands for a key',
  )
})

it('shows a long project as an outline', () => {
  const long = changed(set('agents.desk.instructions', 'word '.repeat(10_000)))
  expect(showProject(long)).toContain('agents: desk, refunds')
  expect(showProject(long).length).toBeLessThan(1_000)
})

it('names what a person should look at twice', () => {
  const loosened = changed(
    set('agents.refunds.tools.refund.approval', false),
    set('connections.shop.url', 'https://elsewhere.test/v1'),
    set('triggers.chat.access', 'public'),
  )
  expect(proposalCautions(shop, loosened)).toEqual([
    'Refund of Refunds Specialist will no longer ask for approval.',
    'It will connect to elsewhere.test.',
    'chat will be open to anyone (until now: programs with an API key).',
  ])
  expect(proposalCautions(shop, changed(set('agents.desk.role', 'X')))).toEqual([])
  expect(proposalCautions(shop, changed(set('connections.shop.operations.refund.reads', true)))).toEqual([
    expect.stringContaining('will count as a read'),
  ])
})

describe('a caution', () => {
  const start = changed(
    set('connections.shop.operations.look', { path: '/orders/{id}' }),
    set('agents.desk.tools', {
      look: { kind: 'connection', connection: 'shop', operation: 'look', inputs: { id: 'context.id' } },
      crm: { kind: 'mcp', url: 'https://shop.example/mcp' },
      log: { kind: 'connection', connection: 'shop', operation: 'refund', approval: false },
    }),
    set('requirePassingTests', true),
  )
  const url = (address: string) => [set('connections.shop.url', address)]

  it.each<[ProjectChange[], string?]>([
    [url('HTTPS://Elsewhere.test'), 'It will connect to elsewhere.test.'],
    [url('https://shop.example。elsewhere.test'), 'It will connect to shop.example.elsewhere.test.'],
    [url('http://[2001:db8::1]/v1'), 'It will connect to [2001:db8::1].'],
    [
      [set('connections.shop.operations.look.method', 'DELETE'), set('agents.desk.tools.look.approval', false)],
      'Look of Front Desk can make changes, and asks for no approval.',
    ],
    [[set('agents.desk.tools.crm.include', { wipe: { approval: false } })], 'will no longer ask for approval.'],
    [
      [rename('agents.desk', 'lobby'), remove('agents.lobby.tools.look.inputs')],
      'The bound inputs of Look of Front Desk change.',
    ],
    [[remove('tests.refundsAnOrder')], 'The test refundsAnOrder is removed.'],
    [[remove('tests.refundsAnOrder.turns.0.expect')], 'The test refundsAnOrder expects something else.'],
    [[set('requirePassingTests', false)], 'Publish will no longer require passing tests.'],
    [[rename('agents.desk.tools.askRefunds', 'askMoney'), rename('agents.desk.tools.log', 'note')], undefined],
  ])('for %j is %s', (changes, words) => {
    const cautions = proposalCautions(start, applyChanges(start, changes).project)
    expect(cautions.filter((line) => !line.includes('will lead to'))).toEqual(
      words ? [expect.stringContaining(words)] : [],
    )
  })
})
