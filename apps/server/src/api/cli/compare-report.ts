import type { Recorded } from '@baton/engine'
import { addEfforts, callsMade, compareScores, describeDifference, percent, scoreOf, teamFigures } from '@baton/spec'
import { printable } from './printable.ts'
import { describeAttempt } from './test-report.ts'

type Tried = Omit<Recorded, 'recording'>

export interface ComparedTest {
  title: string
  tries: [Tried, Tried][]
}

/** Two sides that cannot run, say for a wrong API key, do not differ. That must not pass for "nothing got worse". */
export function whyNoneRan(tests: ComparedTest[]): string | undefined {
  const firstTurns = tests.flatMap(({ tries }) => tries.flat().map(({ attempt }) => attempt.turns[0]))
  if (firstTurns.some((turn) => turn?.reply !== undefined)) return undefined
  return firstTurns[0]?.checks.find(({ outcome }) => outcome === 'failed')?.actual
}

/** What `baton compare --json` prints. */
export function comparisonReport(labels: [string, string], tests: ComparedTest[]) {
  const cases = tests.map(({ title: name, tries }) => {
    const attempts = [tries.map(([first]) => first.attempt), tries.map(([, second]) => second.attempt)] as const
    return { name, scores: [scoreOf(attempts[0]), scoreOf(attempts[1])] as [number, number], attempts }
  })
  const { variants, ...moved } = compareScores(cases)
  const pairs = tests.flatMap(({ tries }) => tries)
  const all = addEfforts(pairs.flat().map(({ effort }) => effort))
  return {
    variants: ([0, 1] as const).map((side) => ({
      name: labels[side],
      ...variants[side],
      ...teamFigures(addEfforts(pairs.map((pair) => pair[side].effort))),
    })),
    ...moved,
    spent: { modelCalls: callsMade(all), reusedCalls: all.charges.length - callsMade(all) },
    tests: cases,
  }
}

const count = (value: number) => value.toLocaleString('en')

export function printComparison({ variants, tests, difference, spent }: ReturnType<typeof comparisonReport>): void {
  const print = (text: string) => console.log(printable(text))
  for (const { name, scores, attempts } of tests) {
    const [before, after] = scores
    if (before === after) continue
    const rates = attempts[0].length > 1 ? ` (from ${percent(before)} to ${percent(after)})` : ''
    print(`${after > before ? 'improved ' : 'regressed'}  ${name}${rates}`)
    const failed = after < before && attempts[1].find(({ outcome }) => outcome === 'failed')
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
  const { headline, detail } = describeDifference(difference)
  print(`\n${headline}. ${detail}`)
  const failing = tests.filter(({ scores }) => scores.every((score) => score === 0)).length
  if (failing > 0)
    print(`${count(failing)} of ${count(tests.length)} fail on both sides, and so can show no change for the worse.`)
  print(`Model calls, with the judge's: ${count(spent.modelCalls)} made, ${count(spent.reusedCalls)} reused.`)
}
