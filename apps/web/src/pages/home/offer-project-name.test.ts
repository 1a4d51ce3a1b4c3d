import { nameSchema } from '@baton/spec'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { offerProjectName } from './offer-project-name.ts'

test.each([
  ['Support Desk', 'support-desk'],
  ['  myDesk_2 ', 'myDesk_2'],
  ['Café & Bar', 'cafe-bar'],
  ['2027 plan', 'project-2027-plan'],
  ['客服', undefined],
  ['  ', undefined],
])('%j is offered as %j', (typed, name) => {
  expect(offerProjectName(typed)).toBe(name)
})

test('whatever is offered is a valid name', () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 200, size: 'max' }), (typed) => {
      const name = offerProjectName(typed)
      return name === undefined || nameSchema.safeParse(name).success
    }),
    { seed: 1 },
  )
})
