import { checkType, checkValue, type JsonSchema } from '@baton/spec'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseSchema } from './parse-schema.ts'
import { readType } from './read-type.ts'
import { firstFault } from './type-faults.ts'
import { newField, newType, TYPE_KINDS, type TypeKind, type TypeNode, withKind } from './type-node.ts'
import { hiddenKeywords, writeType } from './write-type.ts'

function read(schema: JsonSchema): TypeNode {
  const { type, reason } = readType(schema)
  if (!type) throw new Error(reason)
  return type
}

const field = (name: string, type: TypeNode, optional = false) => ({ name, optional, type })
const record = (...fields: TypeNode['fields']): TypeNode => ({ ...newType('record'), fields })
const names = fc.constantFrom('a', 'b', 'type', 'constructor', 'toString', '理由', 'a b', '7')

describe('a type built with the builder', () => {
  it('accepts and refuses the values that its fields describe', () => {
    const schema = writeType(
      record(
        field('risk', { ...newType('choice'), choices: ['low', '', 'high'] }),
        field('lines', { ...newType('list'), item: record(field('count', newType('integer'))) }),
        field('note', newType('text'), true),
        newField(),
      ),
    )
    expect(checkValue(schema, { risk: 'low', lines: [{ count: 2 }] })).toBeUndefined()
    expect(checkValue(schema, { risk: '', lines: [] })).toContain('must be one of ["low","high"]')
    expect(checkValue(schema, { risk: 'low', lines: [{ count: 2.5 }] })).toContain('lines.0.count')
    expect(checkValue(schema, { risk: 'low' })).toContain('lines')
  })

  it('is always a valid schema that the builder can show again', () => {
    const { node } = fc.letrec<{ node: TypeNode }>((tie) => ({
      node: fc.oneof(
        { maxDepth: 3 },
        fc.constant(newType('text')),
        fc.record({
          kind: fc.constantFrom(...(Object.keys(TYPE_KINDS) as TypeKind[])),
          description: fc.string(),
          choices: fc.uniqueArray(names, { minLength: 1 }),
          item: tie('node'),
          fields: fc.uniqueArray(fc.record({ name: names, optional: fc.boolean(), type: tie('node') }), {
            selector: ({ name }) => name,
            maxLength: 3,
          }),
        }),
      ),
    }))
    const property = fc.property(node, (built) => {
      const schema = writeType(built)
      expect(checkType(schema)).toBeUndefined()
      expect(read(schema).kind).toBe(built.kind)
      expect(writeType(read(schema))).toEqual(schema)
    })
    fc.assert(property, { seed: 7, numRuns: 150 })
  })

  it.each([
    [record(field('a', newType('text')), field('a', newType('number'))), 'named "a" already'],
    [record(field('', newType('number'))), 'Give this field a name'],
    [record(field('__proto__', newType('text'))), '__proto__'],
    [{ ...newType('list'), item: withKind(newType('text'), 'choice') }, 'at least one choice'],
    [{ ...newType('choice'), choices: ['x', 'x'] }, 'listed twice'],
  ])('is held back while it has a fault (%#)', (node, fault) => {
    expect(firstFault(node)).toContain(fault)
  })
})

describe('a schema written by hand', () => {
  it('is either refused with a reason, or written back to the letter', () => {
    const { schema } = fc.letrec<{ schema: JsonSchema }>((tie) => {
      const keywords = fc.record(
        {
          type: fc.constantFrom('object', 'object', 'string', 'array', 'integer', 'boolean', ['string', 'null']),
          description: fc.oneof(fc.string(), fc.constant('')),
          properties: fc.dictionary(names, tie('schema'), { maxKeys: 3 }),
          required: fc.array(names, { maxLength: 2 }),
          items: tie('schema'),
          enum: fc.array(fc.oneof(names, fc.constantFrom('', 1)), { maxLength: 2 }),
          'x-note': fc.integer(),
          additionalProperties: fc.boolean(),
        },
        { requiredKeys: [] },
      )
      const shuffled = keywords.chain((each) => {
        const entries = Object.entries(each)
        return fc.shuffledSubarray(entries, { minLength: entries.length }).map(Object.fromEntries)
      })
      return { schema: fc.oneof({ maxDepth: 3 }, fc.constant({ type: 'number' }), { arbitrary: shuffled, weight: 4 }) }
    })
    let recordsShown = 0
    const property = fc.property(schema, (written) => {
      const { type, reason } = readType(written)
      if (!type) return void expect(reason).toMatch(/\.$/)
      if (type.fields.length > 0) recordsShown++
      expect(firstFault(type)).toBeUndefined()
      expect(JSON.stringify(writeType(type))).toBe(JSON.stringify(written))
    })
    fc.assert(property, { seed: 11, numRuns: 3000 })
    expect(recordsShown).toBeGreaterThan(20)
  })

  it('keeps the keywords that the builder lacks when a field is renamed', () => {
    const code = { type: 'string', pattern: '^[A-Z]+$' }
    const node = read({ type: 'object', additionalProperties: false, properties: { code }, required: ['code'] })
    expect(hiddenKeywords(node)).toEqual(['additionalProperties'])
    expect(writeType({ ...node, fields: node.fields.map((each) => ({ ...each, name: 'sku' })) })).toEqual({
      type: 'object',
      additionalProperties: false,
      properties: { sku: code },
      required: ['sku'],
    })
  })

  it('drops only the keywords that a new kind cannot meet, and gets them back with the old kind', () => {
    const schema = { title: 'Days', type: 'number', minimum: 1 }
    const node = read(schema)
    expect(writeType(withKind(node, 'integer'))).toEqual({ ...schema, type: 'integer' })
    expect(writeType(withKind(node, 'text'))).toEqual({ title: 'Days', type: 'string' })
    expect(writeType(withKind(withKind(node, 'text'), 'number'))).toEqual(schema)
    expect(writeType(withKind(read({ enum: ['a'] }), 'text'))).toEqual({ type: 'string' })
  })

  it('names the place that the builder cannot show', () => {
    const schema = { type: 'object', properties: { price: { anyOf: [{ type: 'number' }, { type: 'null' }] } } }
    expect(readType(schema).reason).toBe('"price" uses "anyOf".')
  })

  it.each([
    ['{ "type": ', 'not valid JSON'],
    ['[]', 'in braces'],
    ['{ "type": "txt" }', 'not a valid JSON Schema'],
  ])('is refused when it reads %s', (text, error) => {
    expect(parseSchema(text).error).toContain(error)
  })
})
