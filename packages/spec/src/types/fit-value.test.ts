import { expect, it } from 'vitest'
import { fitValue } from './fit-value.ts'

const record = (properties, required = []) => ({ type: 'object', properties, required })
const integer = { type: 'integer' }

it.each([
  [integer, '10', 10],
  [{ enum: [1, 2] }, '2', 2],
  [{ type: ['number', 'null'] }, '19.90', 19.9],
  [{ type: 'boolean' }, 'False', false],
  [{ type: 'string' }, 20817, '20817'],
  [{ type: 'array', items: integer }, '["1", 2]', [1, 2]],
  [{ ...record({ n: { $ref: '#/$defs/n' } }), $defs: { n: integer } }, { n: '3' }, { n: 3 }],
  [record({ 'a/b': { type: 'array', items: record({ n: integer }) } }), { 'a/b': [{ n: null }] }, { 'a/b': [{}] }],
  [record({ n: integer, note: { type: ['string', 'null'] } }), { n: null, note: null }, { note: null }],
  [
    { anyOf: [record({ n: integer, x: { type: 'null' } }), record({ x: integer }, ['x'])] },
    { n: '1', x: null },
    { n: 1, x: null },
  ],
])('for %j, %j means %j', (type, written, meant) => {
  const before = structuredClone(written)
  expect([fitValue(type, written), written]).toEqual([meant, before])
})

it.each([
  [integer, '1.5'],
  [integer, '007'],
  [integer, ''],
  [integer, null],
  [{ type: 'number' }, '1,000'],
  [{ type: 'string' }, 1.1],
  [{ type: 'boolean' }, 'yes'],
  [{ type: ['string', 'integer'] }, '10'],
  [{ type: 'array', items: integer }, [null]],
])('for %j, %j is not guessed at', (type, written) => {
  expect(fitValue(type, written)).toEqual(written)
})
