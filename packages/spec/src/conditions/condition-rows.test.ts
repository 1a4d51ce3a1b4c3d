import { expect, test } from 'vitest'
import { type ConditionRow, readRows, writeRows } from './condition-rows.ts'
import { evaluateCondition } from './evaluate.ts'
import { withArguments } from './expressions-of.ts'

const vars = { text: 'a "b" && c', count: -3, done: false, list: ['x'], record: {} }

test.each<[string, ConditionRow['comparison'], ConditionRow['value'], boolean]>([
  ['text', 'blank', undefined, false],
  ['text', 'filled', undefined, true],
  ['text', 'equals', 'a "b" && c', true],
  ['text', 'differs', "it's\n\\ 日本 // no comment", true],
  ['text', 'contains', '"b"', true],
  ['text', 'lacks', 'b', false],
  ['text', 'startsWith', 'a ', true],
  ['text', 'endsWith', 'a', false],
  ['count', 'equals', -3, true],
  ['count', 'above', -3.5, true],
  ['count', 'atLeast', 0, false],
  ['count', 'below', 1e21, true],
  ['count', 'atMost', -3, true],
  ['done', 'yes', undefined, false],
  ['done', 'no', undefined, true],
  ['done', 'equals', false, true],
  ['list', 'includes', 'x', true],
  ['list', 'some', undefined, true],
  ['record', 'none', undefined, true],
])('the row %s %s %j is read back as it was written, and is %s', (name, comparison, value, holds) => {
  const row = { subject: `vars.${name}`, comparison, value }
  for (const match of ['all', 'any'] as const) {
    const written = writeRows({ match, rows: [row, row, row] })
    expect(readRows(written)).toEqual({ match, rows: [row, row, row] })
    expect(evaluateCondition(written, { vars })).toEqual({ holds })
  }
})

test('spaces, line breaks and the kind of quotes make no difference', () => {
  expect(readRows(` args["page size"]>2\r\n||context.plan=='gold  plus' `)?.rows).toEqual([
    { subject: 'args["page size"]', comparison: 'above', value: 2 },
    { subject: 'context.plan', comparison: 'equals', value: 'gold  plus' },
  ])
})

test.each([
  'vars.a && vars.b || vars.c',
  'vars.a && (vars.b || vars.c)',
  '!(vars.a && vars.b)',
  'vars.a // only for now',
  'vars.a == vars.b',
  '3 < vars.a',
  'vars.a + 1 > 2',
  'context.users[0].vip',
  'vars.a ==',
  'true',
])('%s has no rows, which would change it', (condition) => expect(readRows(condition)).toBeUndefined())

test('the fields inside an argument are offered with their types, and read as rows', () => {
  const body = { type: 'object', properties: { amount: { type: ['number', 'null'] }, 'ship-to': { type: 'string' } } }
  const { nested, types } = withArguments({}, { type: 'object', properties: { body } })
  expect(nested).toEqual(['args.body.amount', 'args.body["ship-to"]'])
  expect(types?.['args.body.amount']).toBe('number')
  expect(readRows('args.body.amount > 50 && !args.body["ship-to"].contains("DE")')?.rows).toEqual([
    { subject: 'args.body.amount', comparison: 'above', value: 50 },
    { subject: 'args.body["ship-to"]', comparison: 'lacks', value: 'DE' },
  ])
})
