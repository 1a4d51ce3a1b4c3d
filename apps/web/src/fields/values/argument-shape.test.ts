import { expect, test } from 'vitest'
import { fieldsOf, shapeOf } from './argument-shape.ts'

test('the type chooses the field, and the value does where the type is open', () => {
  expect(shapeOf({ type: 'integer' }, undefined)).toBe('number')
  expect(shapeOf({ type: 'string', enum: ['a'] }, 'a')).toBe('choice')
  expect(shapeOf({ type: ['null', 'boolean'] }, null)).toBe('boolean')
  expect(shapeOf({ type: ['string', 'number'] }, 3)).toBe('number')
  expect(shapeOf({}, [1])).toBe('array')
})

test('an argument that the type does not name can still be seen and edited', () => {
  const type = { properties: { task: { type: 'string' } }, required: ['task'] }
  expect(fieldsOf(type, { constructor: 1 })).toEqual([
    { name: 'task', type: { type: 'string' }, optional: false },
    { name: 'constructor', type: {}, optional: true },
  ])
})
