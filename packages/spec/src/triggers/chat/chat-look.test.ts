import fc from 'fast-check'
import { expect, it } from 'vitest'
import { chatColors, contrastOf } from './chat-look.ts'
import { chatTriggerSchema } from './chat-trigger.ts'

it('gives readable text for any colour, in both themes', () => {
  expect(contrastOf('#767676', '#ffffff')).toBeCloseTo(4.54, 2)
  const colors = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`)
  fc.assert(
    fc.property(colors, (color) => {
      const { solid, onSolid, hover, lightText, darkText } = chatColors(color)
      const pairs: [string, string][] = [
        [onSolid, solid],
        [onSolid, hover],
        [lightText, '#ffffff'],
        [lightText, '#f1f2f5'],
        [darkText, '#16171d'],
        [darkText, '#23252e'],
      ]
      expect(solid).toBe(color)
      for (const pair of pairs) expect(contrastOf(...pair)).toBeGreaterThanOrEqual(4.5)
    }),
    { seed: 1, numRuns: 500 },
  )
})

it.each([
  [{ avatar: 'data:image/png;base64,AAAA', color: '#0A7f9c', starters: ['Where is my order?'] }, true],
  [{ avatar: 'https://shop.example/logo.png' }, true],
  [{ avatar: 'data:image/svg+xml;base64,AAAA' }, false],
  [{ avatar: 'http://shop.example/logo.png' }, false],
  [{ color: 'red; display: none' }, false],
  [{ starters: Array(7).fill('Why?') }, false],
])('takes the look %j: %s', (look, isValid) => {
  expect(chatTriggerSchema.safeParse({ kind: 'chat', agent: 'desk', ...look }).success).toBe(isValid)
})
