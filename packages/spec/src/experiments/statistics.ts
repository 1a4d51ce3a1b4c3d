/** The normal quantiles for 95% confidence, and for 80% power. */
const Z_CONFIDENCE = 1.959963984540054
const Z_POWER = 0.8416212335729143

const SIGNIFICANCE = 0.05

/** With fewer cases that differ, even a clean sweep is not significant. */
const FEWEST_DIFFERENCES = 6

export interface Interval {
  low: number
  high: number
}

/** Wilson's 95% interval for a rate that was seen over `count` independent cases. */
export function wilsonInterval(rate: number, count: number): Interval {
  if (count === 0) return { low: 0, high: 1 }
  const weight = Z_CONFIDENCE ** 2 / count
  const centre = rate + weight / 2
  const margin = Math.sqrt(weight * (rate * (1 - rate) + weight / 4))
  return {
    low: rate === 0 ? 0 : (centre - margin) / (1 + weight),
    high: rate === 1 ? 1 : (centre + margin) / (1 + weight),
  }
}

/** The two-sided p-value of the exact sign test. On cases that pass or fail, it is McNemar's exact test. */
export function signTest(better: number, worse: number): number {
  const count = better + worse
  // In logarithms, since 2 ** -count is 0 from 1,075 on.
  let logTerm = -count * Math.LN2
  let tail = 0
  for (let wins = 0; wins <= Math.min(better, worse); wins++) {
    tail += Math.exp(logTerm)
    logTerm += Math.log((count - wins) / (wins + 1))
  }
  return Math.min(1, 2 * tail)
}

/** How many cases would show a difference of this size four times in five, by the normal approximation to McNemar's test. */
function casesToShow(better: number, worse: number, cases: number): number {
  const differing = (better + worse) / cases
  const difference = Math.abs(better - worse) / cases
  const spread = Z_CONFIDENCE * Math.sqrt(differing) + Z_POWER * Math.sqrt(differing - difference ** 2)
  return Math.ceil(Math.max((spread / difference) ** 2, FEWEST_DIFFERENCES / difference))
}

export interface Difference {
  /** Of the second side. `same` means that no case differs, and `noise` that chance could well explain those that do. */
  verdict: 'better' | 'worse' | 'noise' | 'same'
  cases: number
  better: number
  worse: number
  pValue: number
  /** Set on noise that leans one way: about how many cases in all it would take to tell. */
  casesNeeded?: number
}

/** Weighs the cases that got better against those that got worse, of `cases` in all. */
export function differenceOf(counts: Pick<Difference, 'better' | 'worse' | 'cases'>): Difference {
  const { better, worse, cases } = counts
  const weighed = { ...counts, pValue: signTest(better, worse) }
  if (better + worse === 0) return { verdict: 'same', ...weighed }
  if (weighed.pValue < SIGNIFICANCE) return { verdict: better > worse ? 'better' : 'worse', ...weighed }
  return { verdict: 'noise', ...weighed, casesNeeded: better === worse ? undefined : casesToShow(better, worse, cases) }
}

/**
 * Whether a figure of which less is better, such as time, has really moved. It takes each case's figure on both sides.
 * If most cases move one way and the total the other, a few outliers have made the total, and that is noise too.
 */
export function shiftOf(pairs: [before: number, after: number][]): Pick<Difference, 'verdict' | 'pValue'> {
  const { verdict, pValue } = differenceOf({
    better: pairs.filter(([before, after]) => after < before).length,
    worse: pairs.filter(([before, after]) => after > before).length,
    cases: pairs.length,
  })
  const rise = pairs.reduce((sum, [before, after]) => sum + after - before, 0)
  const isContrary = (verdict === 'better' && rise >= 0) || (verdict === 'worse' && rise <= 0)
  return { verdict: isContrary ? 'noise' : verdict, pValue }
}

/** How a figure has moved, such as "−20%". Empty if it has not. */
export function describeShift({ verdict }: Pick<Difference, 'verdict'>, before: number, after: number): string {
  const change = before > 0 ? Math.round((100 * (after - before)) / before) : 0
  if (change === 0) return ''
  if (verdict === 'noise' || verdict === 'same') return 'within noise'
  return change >= 100 ? `×${(1 + change / 100).toFixed(1)}` : change > 0 ? `+${change}%` : `−${-change}%`
}

/** In whole percent. Only all is 100%, and only none is 0%: one failure in a thousand must show. */
export function percent(rate: number): string {
  const rounded = Math.round(rate * 100)
  return `${rate > 0 && rate < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`
}

const counted = (count: number, noun: string) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`

/** A difference in plain words. `noun` is what was counted. */
export function describeDifference(difference: Difference, noun = 'test'): { headline: string; detail: string } {
  const { verdict, better, worse, cases, pValue, casesNeeded } = difference
  if (verdict === 'same') {
    return { headline: 'No difference', detail: `Nothing got better or worse in ${counted(cases, noun)}.` }
  }
  const moved = `Of ${counted(cases, noun)}, ${better.toLocaleString('en')} got better and ${worse.toLocaleString('en')} got worse.`
  const p = pValue < 0.001 ? 'p < 0.001' : `p = ${Number(pValue.toPrecision(2))}`
  if (verdict !== 'noise') {
    return {
      headline: verdict === 'better' ? 'Better' : 'Worse',
      detail: `${moved} That is unlikely to be chance (${p}).`,
    }
  }
  const hint = casesNeeded
    ? ` It would take about ${counted(Number(casesNeeded.toPrecision(2)), noun)} to show a difference of this size.`
    : ''
  return { headline: 'Within noise', detail: `${moved} Chance alone could do that (${p}).${hint}` }
}
