import { expect, it } from 'vitest'
import { checkProject } from '../checks/check-project.ts'
import { renameResource } from '../edits/resource-edits.ts'
import { readJson } from '../json/json.ts'
import { fillSummary, summaryParts } from './approval-summary.ts'
import { labelledArguments } from './labelled-values.ts'

const REFUND = 'Refund €{{ args.amount }} on order {{args.order}}.'
const fill = (template, args, scopes = {}) => fillSummary(summaryParts(template, scopes), args)

it.each([
  [
    readJson('{"amount":0.10000000000000000001,"order":9007199254740993}'),
    '0.10000000000000000001',
    '9007199254740993',
  ],
  [{ amount: 0, order: '{{ args.amount }} <b>' }, '0', '{{ args.amount }} <b>'],
  [{ amount: '5” on order 1.\nPaid', order: ['a', true] }, "“5' on order 1. Paid”", 'a, Yes'],
  [{ amount: 'x'.repeat(1_000), order: '\u202e12' }, `“${'x'.repeat(60)}…”`, '\\u{202e}12'],
])("keeps the builder's words around each value: %#", (args, amount, order) => {
  expect(fill(REFUND, args)).toBe(`Refund €${amount} on order ${order}.`)
})

it.each([[{ amount: 5 }], [{ amount: 5, order: ' ' }], [readJson(`{"amount":${'9'.repeat(61)},"order":1}`)], ['text']])(
  'has no summary where a value is missing or would lose digits: %#',
  (args) => expect(fill(REFUND, args)).toBeUndefined(),
)

it('settles variables and bound inputs once, and leaves the other arguments open', () => {
  const scopes = { vars: { who: '{{ args.amount }}' }, args: { order: 7 } }
  expect(fill(`{{ vars.who }}: ${REFUND}`, { amount: 5, order: 8 }, scopes)).toBe(
    '{{ args.amount }}: Refund €5 on order 7.',
  )
  expect(fill('For {{ context.user.name }}', {}, scopes)).toBeUndefined()
})

it('labels arguments by their titles or names, with no JSON and no description', () => {
  const type = { properties: { body: { properties: { amt: { title: 'Amount', description: 'For the model' } } } } }
  const items = [{ sku: 'A', giftWrap: true }, { note: 'x\nSku: B' }]
  expect(labelledArguments({ orderId: 7, body: { amt: 5, items, to: null } }, type)).toEqual([
    { label: 'Order ID', value: '7' },
    { label: 'Amount', value: '5' },
    { label: 'Items', value: '1. Sku: A\n   Gift wrap: Yes\n2. Note:\n     x\n     Sku: B' },
    { label: 'To', value: '—' },
  ])
})

function projectWith(summary) {
  const parameters = { type: 'object', properties: { amount: { type: 'number' }, items: { type: 'array' } } }
  const tools = {
    refund: {
      kind: 'custom',
      description: 'Refunds.',
      code: 'export default () => 1',
      parameters,
      approval: { summary },
    },
  }
  return { format: 1, name: 'shop', variables: { who: { type: 'string' } }, agents: { desk: { role: 'Desk', tools } } }
}

it.each([
  ['{{ args.amount }} {{ args.items.0.sku }} {{ vars.who }} {{ context.user.name }}', undefined],
  ['{{ args.amonut }}', 'unknown-argument'],
  ['{{ vars.nobody }}', 'unknown-variable'],
  ['{{ params.shop }}', 'unknown-param'],
  ['{{ amount }}', 'invalid-placeholder'],
  ['{{ args.amount * 2 }}', 'invalid-placeholder'],
])('checks %s', (summary, code) => {
  const problems = checkProject(projectWith(summary)).filter(({ path }) => path.endsWith('approval.summary'))
  expect(problems.map((problem) => problem.code)).toEqual(code ? [code] : [])
})

it("points to a field of a request's body that is named without it", () => {
  const project = projectWith('{{ args.amount }}')
  const { refund } = project.agents.desk.tools
  refund.parameters = { type: 'object', properties: { body: refund.parameters } }
  expect(checkProject(project).map(({ message }) => message)).toContain(
    'The tool has no argument "amount". Did you mean "body.amount"?',
  )
})

it('follows the rename of a variable', () => {
  const project = projectWith('For {{ vars.who }}')
  renameResource(project, 'variables', 'who', 'customer')
  expect(project.agents.desk.tools.refund.approval.summary).toBe('For {{ vars.customer }}')
})
