import { checkValue, type JsonSchema } from '@baton/spec'
import { expect, test } from 'vitest'
import { makeUpValue } from './make-up-value.ts'

const object = (properties: JsonSchema) => ({ type: 'object', properties, required: Object.keys(properties) })

test.each<JsonSchema>([
  {},
  { const: null },
  { type: 'null' },
  { type: ['null', 'integer'] },
  { type: 'string', enum: [1, 'low'] },
  { type: 'string', minLength: 40 },
  { type: 'string', maxLength: 1 },
  { type: 'string', pattern: '^ORD-\\d{5}$' },
  { type: 'string', pattern: '^[a-z]+$', minLength: 8 },
  { type: 'integer', minimum: 18.5 },
  { type: 'integer', exclusiveMaximum: -3 },
  { type: 'integer', multipleOf: 7, exclusiveMinimum: 14 },
  { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 },
  { type: 'array', items: { type: 'string' }, minItems: 3, uniqueItems: true },
  { type: 'array', items: { type: 'integer', minimum: 5 }, minItems: 3, uniqueItems: true },
  { type: 'array', prefixItems: [{ type: 'boolean' }, { type: 'number' }], items: false },
  { type: 'array', maxItems: 0 },
  { type: 'object', required: ['constructor'], additionalProperties: { type: 'number' } },
  { allOf: [object({ a: { type: 'number' } }), object({ b: { type: 'boolean' } })] },
  { oneOf: [{ type: 'integer' }, { type: 'number' }, { type: 'string' }] },
  { $ref: '#/$defs/a~1b', $defs: { 'a/b': object({ id: { type: 'integer' } }) } },
  { type: 'object', properties: { left: { $ref: '#' }, right: { $ref: '#' } } },
  object({ children: { type: 'array', items: { $ref: '#' } } }),
  object({ next: { anyOf: [{ $ref: '#' }, { type: 'null' }] } }),
])('makes a value that fits %j', (type) => {
  expect(checkValue(type, makeUpValue(type, '👍 Some text'))).toBeUndefined()
})

test.each<JsonSchema>([
  { type: 'string', pattern: '^(?!\\.)\\w+$' },
  { type: 'array', items: [{ type: 'string' }] },
  { $ref: '#/$defs/100%', $defs: { '100%': { type: 'string' } } },
])("makes something of another server's type that cannot be checked here, %j", (type) => {
  expect(makeUpValue(object({ field: type }), 'Hello')).toHaveProperty('field')
})

test.each([
  ['Refund 80.50 for order A-20817.', { orderId: 'A-20817', amount: 80.5, count: 1 }],
  ['Order 20817: 3 pairs', { orderId: '20817', amount: 3, count: 3 }],
  ['Order 20817 came torn.', { orderId: '20817', amount: 1, count: 1 }],
  ['Refund 1200 on order #17', { orderId: '17', amount: 1200, count: 1200 }],
  ['No idea', { orderId: 'No idea', amount: 1, count: 1 }],
])('takes an ID and a number that fit from "%s"', (text, value) => {
  const type = object({ orderId: { type: 'string' }, amount: { type: 'number' }, count: { type: 'integer' } })
  expect(makeUpValue(type, text)).toEqual(value)
})

test('free strings hold the text, and a format gets an example', () => {
  const type = object({ task: { type: 'string' }, on: { type: 'string', format: 'date' } })
  expect(makeUpValue(type, 'Hello')).toEqual({ task: 'Hello', on: '2030-01-01' })
})

test.each<JsonSchema>([
  object({ a: { $ref: '#' }, b: { $ref: '#' } }),
  { type: 'array', minItems: 1e9, items: { type: 'array', minItems: 1e9 } },
  { type: 'string', minLength: 1e9 },
])('gives up on %j with a value of modest size', (type) => {
  expect(JSON.stringify(makeUpValue(type, 'x')).length).toBeLessThan(1_000_000)
})
