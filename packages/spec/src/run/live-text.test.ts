import { expect, it } from 'vitest'
import { applyDelta } from './live-text.ts'

const textAfter = (...deltas) =>
  deltas.reduce((live, [attempt, offset, text]) => applyDelta(live, { attempt, offset, text }), undefined).text

it('doubles no text when a delta comes again after a reconnect', () => {
  expect(textAfter([0, 0, 'Hel'], [0, 3, 'lo'], [0, 0, 'Hello, w'], [0, 5, ', world'])).toBe('Hello, world')
})

it('starts afresh with a new attempt, and ignores the old one', () => {
  expect(textAfter([0, 0, 'Half'], [1, 0, 'Who'], [0, 4, ' more'], [1, 3, 'le'])).toBe('Whole')
})

it('shows no text from beyond a gap', () => {
  expect(textAfter([0, 0, 'One '], [0, 8, 'three'])).toBe('One ')
})
