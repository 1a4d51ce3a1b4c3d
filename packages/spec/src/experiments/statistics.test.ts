import { expect, it } from 'vitest'
import { compareScores, passRateOf, scoreOf } from './compare-scores.ts'
import {
  describeDifference,
  describeShift,
  differenceOf,
  percent,
  shiftOf,
  signTest,
  wilsonInterval,
} from './statistics.ts'

// The expected values are SciPy's: binomtest(k, n).proportion_ci(method='wilson'), and binomtest(k, n).pvalue.
it.each([
  [0, 10, 0, 0.2775327999],
  [3, 3, 0.4385029682, 1],
  [15, 20, 0.5312991224, 0.8881382986],
  [812, 1000, 0.7866068126, 0.8350052901],
])('gives the interval of %i in %i', (passed, count, low, high) => {
  expect(wilsonInterval(passed / count, count)).toEqual({ low: expect.closeTo(low, 9), high: expect.closeTo(high, 9) })
})

it.each([
  [1, 0, 1],
  [6, 0, 0.03125],
  [4, 4, 1],
  [12, 3, 0.03515625],
  [1300, 1200, 0.047681865221],
  [5, 200, 1.14553956456e-52],
])('weighs %i better against %i worse', (better, worse, pValue) => {
  expect(signTest(better, worse) / pValue).toBeCloseTo(1, 8)
  expect(signTest(worse, better)).toBe(signTest(better, worse))
})

it('rounds no rate to all or none', () => {
  expect([0, 0.001, 2 / 3, 0.999, 1].map(percent)).toEqual(['0%', '1%', '67%', '99%', '100%'])
})

it('does not narrow an interval for more tries of the same cases', () => {
  const tries = (count: number) => scoreOf(Array(count).fill({ outcome: 'passed' }))
  expect(passRateOf([tries(50), 0])).toEqual(passRateOf([tries(1), 0]))
})

it('calls a difference within noise that, and says what it would take', () => {
  const words = (better: number, worse: number, cases: number) =>
    describeDifference(differenceOf({ better, worse, cases }))
  expect(words(3, 1, 20)).toEqual({
    headline: 'Within noise',
    detail:
      'Of 20 tests, 3 got better and 1 got worse. Chance alone could do that (p = 0.63). It would take about 160 tests to show a difference of this size.',
  })
  expect(words(2, 2, 20).detail).not.toContain('would take')
  expect([words(5, 0, 5), words(6, 0, 6), words(0, 6, 900), words(0, 0, 1)].map(({ headline }) => headline)).toEqual([
    'Within noise',
    'Better',
    'Worse',
    'No difference',
  ])
})

it('names the cases whose share of passing tries has moved', () => {
  expect(
    compareScores([
      { name: 'up', scores: [0.5, 1] },
      { name: 'down', scores: [1, 0] },
      { name: 'level', scores: [0, 0] },
    ]),
  ).toMatchObject({ variants: [{ passRate: 0.5 }, { passRate: 1 / 3 }], improved: ['up'], regressed: ['down'] })
})

it.each([
  [
    'one slow start',
    [
      [900, 10],
      [10, 11],
      [12, 10],
      [10, 12],
      [11, 10],
      [10, 11],
    ],
    'within noise',
  ],
  ['too few cases', Array(5).fill([100, 50]), 'within noise'],
  ['a total that goes against most cases', [...Array(11).fill([10, 9]), [10, 900]], 'within noise'],
  ['a gain in every case', Array(6).fill([100, 50]), '−50%'],
  ['a loss in every case', Array(6).fill([100, 120]), '+20%'],
  ['no change', Array(6).fill([100, 100]), ''],
])('weighs a time with %s', (_, pairs, words) => {
  const total = (side) => pairs.reduce((sum, pair) => sum + pair[side], 0)
  expect(describeShift(shiftOf(pairs), total(0), total(1))).toBe(words)
})
