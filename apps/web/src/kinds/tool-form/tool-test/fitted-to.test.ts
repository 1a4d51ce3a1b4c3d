import { expect, it } from 'vitest'
import { fittedTo } from './fitted-to.ts'
import { formType } from './form-type.ts'

it('leaves out an optional argument that is unset, and keeps the entries of a free-form record', () => {
  const properties = { query: { type: 'string' }, note: { type: 'string' }, filter: { type: 'object' } }
  const type = { type: 'object', properties, required: ['query'] }
  expect(fittedTo(type, { filter: { any: 1 }, gone: 2 })).toStrictEqual({ query: '', filter: { any: 1 } })
})

it('finds the plain types in a generated schema, also in one that contains itself', () => {
  const node = { type: 'object', properties: { next: { $ref: '#/$defs/Node' } } }
  const properties = { limit: { anyOf: [{ type: 'null' }, { type: 'integer' }] }, node: { $ref: '#/$defs/Node' } }
  expect(formType({ type: 'object', properties, $defs: { Node: node } }).properties).toEqual({
    limit: { type: 'integer' },
    node: { type: 'object', properties: { next: { type: 'object' } } },
  })
})
