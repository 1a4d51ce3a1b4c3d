import { expect, it } from 'vitest'
import { argumentNames, withInputs, withoutInputs } from './inputs.ts'

const record = (properties) => ({ type: 'object', properties, required: Object.keys(properties) })
const text = { type: 'string' }
const type = record({ 'page.size': text, body: record({ customer: text, note: text }) })

it('names nested fields with dots', () => {
  expect(argumentNames(type)).toEqual(['page.size', 'body', 'body.customer', 'body.note'])
})

it('hides what is bound, and a record with nothing left in it', () => {
  expect(withoutInputs(type, { 'body.customer': '1', 'page.size': '1' })).toEqual(
    record({ body: record({ note: text }) }),
  )
  expect(withoutInputs(type, { 'body.customer': '1', 'body.note': '1' })).toEqual(record({ 'page.size': text }))
  expect(withoutInputs(type, { 'body.other': '1' })).toEqual(type)
})

it.each([
  [{ customer: 'forged', note: 'n' }, { note: 'n' }],
  ['not a record', {}],
  [undefined, {}],
])('puts a bound value over the model’s %j', (body, kept) => {
  expect(withInputs(type, { body }, { 'body.customer': 'c1', 'page.size': '5' })).toEqual({
    body: { ...kept, customer: 'c1' },
    'page.size': '5',
  })
})
