import { expect, test } from 'vitest'
import { contextOf } from './context-rows.ts'

const blank = { key: '', value: '' }

test('empty rows are left out, and values stay as they were typed', () => {
  expect(contextOf([blank])).toBeUndefined()
  expect(contextOf([blank, { key: ' id ', value: '007' }])).toEqual({ id: '007' })
})

test('a value is never dropped silently', () => {
  expect(() => contextOf([{ key: '', value: '7' }])).toThrow('Give this value a key.')
  expect(() =>
    contextOf([
      { key: 'id', value: '1' },
      { key: 'id ', value: '2' },
    ]),
  ).toThrow('"id" is set twice.')
})
