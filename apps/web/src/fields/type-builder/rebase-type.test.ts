import { expect, test } from 'vitest'
import { readType } from './read-type.ts'
import { rebaseType } from './rebase-type.ts'
import { newField, newType, type TypeNode, withKind } from './type-node.ts'

const record = (...names: string[]) =>
  readType({ type: 'object', properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) })
    .type as TypeNode

const namesOf = (type: TypeNode | undefined) => type?.fields.map(({ name }) => name)

test('an unfinished Choice and a blank row outlive what another person adds, renames and removes', () => {
  const base = record('a', 'b', 'c')
  const choice = { name: 'mood', optional: false, type: withKind(newType('text'), 'choice') }
  const mine = { ...base, fields: [...base.fields, choice, newField()] }
  expect(namesOf(rebaseType(base, mine, record('a', 'b', 'c', 'd')))).toEqual(['a', 'b', 'c', 'mood', '', 'd'])
  expect(namesOf(rebaseType(base, mine, record('a', 'bee', 'c')))).toEqual(['a', 'bee', 'c', 'mood', ''])
  expect(namesOf(rebaseType(base, mine, record('b', 'c')))).toEqual(['b', 'c', 'mood', ''])
})

test('a type that is removed elsewhere stays removed', () => {
  expect(rebaseType(record('a'), record('a'), undefined)).toBeUndefined()
})
