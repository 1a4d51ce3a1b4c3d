import { expect, test } from 'vitest'
import { nameFault } from './name-fault.ts'

const faultOf = nameFault({ findOrder: {} }, 'a tool')

test('a name with spaces is refused with one that would do', () => {
  expect(faultOf('Close ticket')).toMatch(/^A name starts .* Try closeTicket\.$/)
})

test.each(['Find order', 'findOrder', '7 days', '🎫', ''])('nothing is offered for "%s"', (name) => {
  expect(faultOf(name)).not.toContain('Try')
})
