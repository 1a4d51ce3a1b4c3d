import { describe, expect, it } from 'vitest'
import {
  checkProject,
  exportProject,
  parseProject,
  problemsBlocking,
  removeResource,
  renameAgent,
  renameMember,
  renameResource,
  updateTool,
} from '../index.ts'

function produce(project, edit) {
  const draft = JSON.parse(JSON.stringify(project))
  edit(draft)
  return draft
}

const search = { kind: 'function', function: 'dateTime' }
const shop = (test, agents = {}) => ({
  format: 1,
  name: 'shop',
  variables: { tier: { type: 'string' } },
  agents: { desk: { tools: { search, ask: { kind: 'agent', agent: 'clerk' } } }, clerk: {}, ...agents },
  tests: { one: { agent: 'desk', turns: [{ message: 'Hi' }], ...test } },
})
const naming = (tool) => ({
  approvals: { [tool]: 'reject' },
  turns: [
    { message: 'Hi', results: { [tool]: null }, expect: { calls: [tool] } },
    { message: 'Bye', expect: { neverCalls: [tool] } },
  ],
})
const renameSearch = (project, name) =>
  produce(project, (draft) => updateTool(draft, { section: 'agents', name }, 'search', 'find', search)).tests.one

it('names each mistake of a test with its place, and blocks no run', () => {
  const project = shop({
    agent: 'dsek',
    variables: { teir: 'gold', tier: 3 },
    results: { constructor: 'x' },
    turns: [{ message: ' ', expect: { calls: ['serch', 'ask'], neverCalls: ['ask'] } }],
  })
  expect(checkProject(project).map(({ path, message }) => `${path}: ${message}`)).toEqual([
    'tests.one.agent: There is no agent named "dsek". Did you mean "desk"?',
    'tests.one.variables.teir: There is no variable "teir". Did you mean "tier"?',
    expect.stringContaining('tests.one.variables.tier: The variable tier'),
    expect.stringContaining('tests.one.results.constructor: There is no tool named "constructor".'),
    'tests.one.turns.0.expect.calls: There is no tool named "serch". Did you mean "search"?',
    expect.stringContaining('neverCalls: ask cannot be both called and never called.'),
    'tests.one.turns.0.message: Write the message that the test sends.',
  ])
  expect(problemsBlocking(project, 'desk', checkProject(project))).toEqual([])
})

it("knows an MCP server's tools by the names that the model sees, and refuses the server's own", () => {
  const unknown = (results, include) => {
    const clerk = { tools: { crm: { kind: 'mcp', url: 'https://crm.example.com/mcp', include } } }
    return checkProject(shop({ results }, { clerk })).map(({ path }) => path.split('.').at(-1))
  }
  const results = { crm: 1, get_user: 1, drop: 1, other: 1 }
  expect(unknown(results, { 'get.user': {}, delete: { name: 'drop' } })).toEqual(['crm', 'other'])
  expect(unknown(results, undefined)).toEqual(['crm'])
})

it('carries the rename of an agent, a variable and a tool through', () => {
  const project = shop({ variables: { tier: 'gold' }, turns: [{ message: 'Hi', variables: { tier: 'none' } }] })
  const renamed = produce(project, (draft) => {
    renameAgent(draft, 'desk', 'front')
    renameResource(draft, 'variables', 'tier', 'plan')
  })
  expect(renamed.tests.one).toEqual({
    agent: 'front',
    variables: { plan: 'gold' },
    turns: [{ message: 'Hi', variables: { plan: 'none' } }],
  })
  expect(() => removeResource(project, 'variables', 'tier')).toThrow('tier is used by the test one.')
  expect(renameSearch(shop(naming('search')), 'desk')).toEqual({ agent: 'desk', ...naming('find') })
})

it('keeps both tools fixed when one of two with the same name is renamed', () => {
  const agents = { clerk: { tools: { search } }, outsider: { tools: { search } } }
  const project = shop(naming('search'), agents)
  expect(renameSearch(project, 'outsider')).toEqual(project.tests.one)
  expect(renameSearch(project, 'clerk')).toMatchObject({
    approvals: { search: 'reject', find: 'reject' },
    turns: [{ results: { search: null, find: null } }, { expect: { neverCalls: ['search', 'find'] } }],
  })
})

describe("renaming an MCP server's tool", () => {
  const crm = (include) => ({ kind: 'mcp', url: 'https://crm.example.com/mcp', include })
  const edited = (test, tools, name, tool) =>
    produce(shop(test, { desk: { tools } }), (draft) =>
      updateTool(draft, { section: 'agents', name: 'desk' }, 'crm', name, tool),
    ).tests.one
  const follows = (name) => ({ agent: 'desk', ...naming(name) })

  it('is carried through, and back', () => {
    const project = shop(naming('pay_back'), { desk: { tools: { crm: crm({ 'pay.back': { approval: true } }) } } })
    const rename = (from, to) =>
      produce(from, (draft) => renameMember(draft, { section: 'agents', name: 'desk' }, 'crm', 'pay.back', to))
    expect(rename(project, 'refund').tests.one).toEqual(follows('refund'))
    expect(rename(rename(project, 'refund'), undefined)).toEqual(project)
  })

  it("follows the names that have a server's key in front", () => {
    const tools = { crm: crm({ pay: {} }), bank: crm({ pay: {} }) }
    expect(edited(naming('crm_pay'), tools, 'shop', tools.crm)).toEqual(follows('shop_pay'))
    expect(edited(naming('crm_pay'), tools, 'crm', crm({ pay: { name: 'refund' } }))).toEqual(follows('refund'))
    expect(edited(naming('bank_pay'), tools, 'crm', crm({ pay: { name: 'refund' } }))).toEqual(follows('pay'))
  })

  it('keeps the old name fixed too where only a server knows the names', () => {
    const tools = { crm: crm({ pay: {} }), bank: crm() }
    expect(edited(naming('pay'), tools, 'crm', crm({ pay: { name: 'refund' } })).turns[0]).toMatchObject({
      results: { pay: null, refund: null },
      expect: { calls: ['refund'] },
    })
    const { turns } = edited(naming('crm_pay'), { ...tools, crm: crm() }, 'shop', crm())
    expect(turns[0].results).toEqual({ crm_pay: null, shop_pay: null })
  })
})

it('exports a test without its empty keys, and keeps a result that is empty', () => {
  const project = shop({
    context: {},
    results: { search: null, ask: {} },
    turns: [{ message: 'Hi', expect: { calls: [] } }],
  })
  expect(parseProject(exportProject(project, 'yaml')).project.tests.one).toEqual({
    agent: 'desk',
    results: { search: null, ask: {} },
    turns: [{ message: 'Hi' }],
  })
})
