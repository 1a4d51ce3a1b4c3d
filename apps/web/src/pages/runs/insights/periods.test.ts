import { afterEach, expect, it, vi } from 'vitest'
import { periodsOf } from './periods.ts'

afterEach(vi.unstubAllEnvs)

const startsOf = (from: string, to: string) =>
  periodsOf(Date.parse(from), Date.parse(to)).starts.map((start) => new Date(start).toISOString().slice(5, 16))

it('begins days at local midnight, across a change of the clocks', () => {
  vi.stubEnv('TZ', 'Europe/Berlin')
  expect(startsOf('2026-03-28T12:00Z', '2026-04-04T12:00Z').slice(0, 3)).toEqual([
    '03-27T23:00',
    '03-28T23:00',
    '03-29T22:00',
  ])
})

it('begins hours on the local hour', () => {
  vi.stubEnv('TZ', 'Asia/Kolkata')
  expect(startsOf('2026-01-01T10:10:07Z', '2026-01-02T10:10Z')).toMatchObject({ 0: '01-01T09:30', length: 25 })
})

it('has one period for a range that ends before it begins', () => {
  expect(startsOf('2026-02-01', '2026-01-01')).toHaveLength(1)
})
