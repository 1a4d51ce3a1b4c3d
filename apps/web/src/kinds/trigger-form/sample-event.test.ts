import { expect, it } from 'vitest'
import { sampleEvent } from './sample-event.ts'

it.each([
  ['Sort {{ event }}', { message: 'Hello' }],
  ['{{ event.order.id }} {{event.order}} {{ event.order.note }}', { order: { id: 'your id', note: 'your note' } }],
  ['{{ event.items.0.sku }} for {{ vars.team }}', { items: [{ sku: 'your sku' }] }],
])('a sample event for %s is %j', (task, event) => {
  expect(sampleEvent(task)).toEqual(event)
})
