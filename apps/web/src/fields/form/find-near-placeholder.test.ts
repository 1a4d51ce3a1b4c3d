import { expect, test } from 'vitest'
import { findNearPlaceholder } from './find-near-placeholder.ts'

const names = ['input', 'vars.orderId']

test.each(['{{ orderId }}', '{{orderId}}', '{orderId}', '{vars.orderId}', '{{ $vars.orderId }}', '{{#orderId#}}'])(
  '%s is taken for the variable',
  (written) => {
    expect(findNearPlaceholder(`{{ input }} is about ${written}.`, names)).toEqual({
      written,
      meant: '{{ vars.orderId }}',
    })
  },
)

test.each(['{{vars.orderId}}', '{{ vars.orderId.year }}', '{{ other }}', 'Answer as { orderId }', '{"orderId": 1}'])(
  '%s is left alone',
  (text) => expect(findNearPlaceholder(text, names)).toBeUndefined(),
)
