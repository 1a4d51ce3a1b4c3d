import { expect, test } from 'vitest'
import { canvasWidth, fitPanels, usualWidth } from './fit-panels.ts'

const all = { tree: 190, form: 340, chat: 330 }

test.each([
  [1280, 'form', all],
  [1180, 'form', { tree: 168, form: 340, chat: 312 }],
  [1024, 'form', { form: 328, chat: 300 }],
  [1024, 'tree', { tree: 190, form: 340 }],
  [800, 'form', { form: 340 }],
  [800, 'chat', { chat: 330 }],
  [390, 'chat', { chat: 354 }],
  [390, undefined, {}],
] as const)('at %i px, with %s asked for last', (room, latest, expected) => {
  expect(fitPanels(room, all, latest)).toEqual(expected)
})

test('widths chosen on a larger screen leave the canvas usable', () => {
  expect(canvasWidth(1280, fitPanels(1280, { tree: 400, form: 900, chat: 700 }, 'form'))).toBe(360)
})

test('panels are wider in a wide window, up to a point', () => {
  expect([900, 1280, 1600, 1920, 3840].map((room) => usualWidth('form', room))).toEqual([340, 340, 400, 460, 460])
})
