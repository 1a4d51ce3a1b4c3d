import type { Recorded } from '@baton/engine'
import {
  addEfforts,
  callsMade,
  compareScores,
  describeDifference,
  describeLeftOut,
  describeShift,
  leftOutOf,
  outageOfPair,
  percent,
  scoreOf,
  shiftOf,
  teamFigures,
} from '@baton/spec'
import { printable } from './printable.ts'
import { describeAttempt } from './test-report.ts'

type Tried = Omit<Recorded, 'recording'>

export interface ComparedTest {
  title: string
  tries: [Tried, Tried][]
}

/** Two sides that cannot run, say for a mistake in the project, do not differ. That must not pass for "nothing got worse". */
export function whyNoneRan(tests: ComparedTest[]): string | undefined {
  const firstTurns = tests.flatMap(({ tries }) => tries.flat().map(({ attempt }) => attempt.turns[0]))
  if (firstTurns.some((turn) => turn?.reply !== undefined)) return undefined
  return firstTurns[0]?.checks.find(({ outcome }) => outcome === 'failed')?.actual
}

const outageOf = ([first, second]: [Tried, Tried]) => outageOfPair([first.attempt, second.attempt])

const figuresOf = (tries: [Tried, Tried][], side: 0 | 1) =>
  teamFigures(addEfforts(tries.map((pair) => pair[side].effort)))

/** What `baton compare --json` prints. A try with an outage counts only in what was spent. */
export function comparisonReport(labels: [string, string], tests: ComparedTest[]) {
  const counting = tests.map(({ tries }) => tries.filter((pair) => !outageOf(pair)))
  const cases = tests.map(({ title: name, tries }, index) => {
    const attempts = [tries.map(([first]) => first.attempt), tries.map(([, second]) => second.attempt)] as const
    const counted = counting[index] ?? []
    const score = (side: 0 | 1) => scoreOf(counted.map((pair) => pair[side].attempt))
    return { name, scores: counted.length > 0 ? ([score(0), score(1)] as [number, number]) : null, attempts }
  })
  const { variants, ...moved } = compareScores(cases.flatMap(({ name, scores }) => (scores ? { name, scores } : [])))
  const pairs = tests.flatMap(({ tries }) => tries)
  const all = addEfforts(pairs.flat().map(({ effort }) => effort))
  const shift = (key: 'ms' | 'tokens' | 'modelCalls') =>
    shiftOf(counting.map((tries) => [figuresOf(tries, 0)[key], figuresOf(tries, 1)[key]]))
  const variant = (side: 0 | 1) => ({ name: labels[side], ...variants[side], ...figuresOf(counting.flat(), side) })
  return {
    variants: [variant(0), variant(1)] as const,
    ...moved,
    /** Times are not weighed if A's were taken earlier, under another load. */
    shifts: {
      ms: variant(0).reusedCalls > 0 ? null : shift('ms'),
      tokens: shift('tokens'),
      modelCalls: shift('modelCalls'),
    },
    leftOut: leftOutOf(pairs.map(outageOf)),
    spent: { modelCalls: callsMade(all), reusedCalls: all.charges.length - callsMade(all) },
    tests: cases,
  }
}

type Report = ReturnType<typeof comparisonReport>

/** Why the comparison is incomplete, if it is. */
export function whyIncomplete({ leftOut, difference, tests }: Report): string | undefined {
  if (!leftOut) return undefined
  const why = describeLeftOut(leftOut, ['A', 'B'], leftOut.of > tests.length ? 'tries' : 'tests')
  return difference.cases > 0 ? why : `${why}\nSo nothing was compared.`
}

const FIGURES = [
  ['Time', 'ms'],
  ['Tokens', 'tokens'],
  ['Model calls', 'modelCalls'],
] as const

const count = (value: number) => value.toLocaleString('en')

export function printComparison({ variants, tests, difference, shifts, spent }: Report): void {
  if (difference.cases === 0) return
  const print = (text: string) => console.log(printable(text))
  for (const { name, scores, attempts } of tests) {
    if (!scores) {
      print(`left out   ${name}`)
      continue
    }
    const [before, after] = scores
    if (before === after) continue
    const rates = attempts[0].length > 1 ? ` (from ${percent(before)} to ${percent(after)})` : ''
    print(`${after > before ? 'improved ' : 'regressed'}  ${name}${rates}`)
    const failed = after < before && attempts[1].find(({ outcome, outage }) => outcome === 'failed' && !outage)
    if (failed) print(describeAttempt(failed).replace(/^/gm, '    '))
  }
  if (difference.verdict !== 'same') print('')
  for (const [index, { name, passRate, interval, modelCalls, reusedCalls, tokens, ms }] of variants.entries()) {
    print(`${'AB'[index]}  ${name}`)
    const range = `95% interval ${percent(interval.low)} to ${percent(interval.high)}`
    const reused = reusedCalls > 0 ? ` (${count(reusedCalls)} reused)` : ''
    const work = `${count(modelCalls)} model calls${reused}, ${count(tokens)} tokens, ${(ms / 1000).toFixed(1)} s`
    print(`   ${percent(passRate)} passed (${range}), ${work}`)
  }
  const moved = FIGURES.flatMap(([title, key]) => {
    const shift = shifts[key]
    const words = shift
      ? describeShift(shift, variants[0][key], variants[1][key])
      : 'not compared, since A was timed earlier'
    return words ? `${title}: ${words}.` : []
  })
  if (moved.length > 0) print(`   ${moved.join(' ')}`)
  const { headline, detail } = describeDifference(difference)
  print(`\n${headline}. ${detail}`)
  const failing = tests.filter(({ scores }) => scores?.every((score) => score === 0)).length
  if (failing > 0)
    print(
      `${count(failing)} of ${count(difference.cases)} fail on both sides, and so can show no change for the worse.`,
    )
  print(`Model calls, with the judge's: ${count(spent.modelCalls)} made, ${count(spent.reusedCalls)} reused.`)
}
