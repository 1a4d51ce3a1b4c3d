import { expect, test } from 'vitest'
import { waterfallScale } from './waterfall-scale.ts'

const HOUR_MS = 3_600_000

test('work is drawn to scale, so parallel work overlaps', () => {
  const { place, breaks } = waterfallScale(1000, 5000, [])
  expect([place(2000, 4000), place(2000, 3000)]).toEqual([
    { left: 0.25, width: 0.5 },
    { left: 0.25, width: 0.25 },
  ])
  expect(breaks).toEqual([])
})

test("an hour's wait leaves the work on both sides of it readable, and in proportion", () => {
  const { place, breaks } = waterfallScale(0, HOUR_MS + 3000, [{ fromMs: 1000, toMs: HOUR_MS + 1000 }])
  expect(place(0, 1000).width).toBeGreaterThan(0.29)
  expect(place(HOUR_MS + 1000, HOUR_MS + 3000).width).toBeCloseTo(2 * place(0, 1000).width)
  expect(breaks).toEqual([place(1000, HOUR_MS + 1000)])
})

test('the bars hold still while a wait goes on', () => {
  const widthAt = (nowMs: number) => waterfallScale(0, nowMs, [{ fromMs: 1000, toMs: Infinity }]).place(0, 1000).width
  expect(widthAt(HOUR_MS)).toBeCloseTo(widthAt(5000))
})

test('many waits together leave most of the room to the work', () => {
  const pauses = Array.from({ length: 30 }, (_, hour) => ({ fromMs: hour * HOUR_MS + 50, toMs: (hour + 1) * HOUR_MS }))
  const { breaks } = waterfallScale(0, 30 * HOUR_MS, pauses)
  expect(breaks.reduce((sum, { width }) => sum + width, 0)).toBeLessThan(0.3)
})

test('a run that took no time can be drawn', () => {
  expect(waterfallScale(7, 7, []).place(7, 7)).toEqual({ left: 0, width: 0 })
})
