import { type Attempt, type Check, outcomeOfTally, passAll, percent, type Tally, tallyOf } from '@baton/spec'
import { create } from 'xmlbuilder'
import { printable } from './printable.ts'

/** All attempts of one test, as `baton test --json` prints them. */
export interface TestReport {
  name: string
  /** `pending` if it was interrupted. */
  outcome: keyof Tally
  passRate: number
  attempts: Attempt[]
}

const tallyOfAttempts = (attempts: Attempt[], repeat: number): Tally => ({
  ...tallyOf(attempts.map(({ outcome }) => outcome)),
  pending: repeat - attempts.length,
})

export function reportOf(name: string, attempts: Attempt[], repeat: number): TestReport {
  const tally = tallyOfAttempts(attempts, repeat)
  return { name, outcome: outcomeOfTally(tally), passRate: tally.passed / repeat, attempts }
}

function describeCheck({ expected, actual, judgedBy }: Check): string {
  return `Expected ${expected}\n${judgedBy ? `A model's verdict (${judgedBy})` : 'What happened'}: ${actual}`
}

/** Each expectation that did not pass, with the reply that it was held against. */
export function describeAttempt({ turns }: Attempt): string {
  return turns
    .flatMap(({ reply, checks }, index) => {
      const unmet = checks.filter(({ outcome }) => outcome !== 'passed')
      const showsReply = reply !== undefined && unmet.some(({ outcome }) => outcome === 'failed')
      const lines = unmet.map(
        (check) => `${check.isOverall ? 'Overall' : `Turn ${index + 1}`}: ${describeCheck(check)}`,
      )
      return showsReply ? [...lines, `The reply: ${reply}`] : lines
    })
    .join('\n')
}

const LABELS = { passed: 'passed', failed: 'failed', 'not-judged': 'not judged', pending: 'interrupted' }

export function printReport({ name, outcome, passRate, attempts }: TestReport, repeat: number): void {
  const rate = repeat > 1 ? ` (${Math.round(passRate * repeat)} of ${repeat} passed)` : ''
  const details = [...new Set(attempts.map(describeAttempt))].filter(Boolean).join('\n\n')
  console.log(`${LABELS[outcome].padEnd(12)}${name}${rate}`)
  if (details) console.log(printable(details).replace(/^(?=.)/gm, '    '))
}

export const describeSummary = (summary: Tally): string =>
  Object.entries(summary)
    .flatMap(([outcome, count]) => (count > 0 ? `${count} ${LABELS[outcome as keyof Tally]}` : []))
    .join(', ')

export const passAllOf = (reports: TestReport[], repeat: number) =>
  passAll(reports.map(({ attempts }) => tallyOfAttempts(attempts, repeat)))

/** Empty after a single try, of which the summary says all. */
export function describePassAll(rates: ReturnType<typeof passAll>): string {
  if (rates.length < 2) return ''
  const figures = rates.map(({ k, rate }) => `pass^${k} ${percent(rate)}`)
  return `\nHow often all of k tries pass: ${figures.join(', ')}`
}

const secondsOf = (attempts: Attempt[]) => attempts.reduce((sum, { durationMs }) => sum + durationMs, 0) / 1000

/** One test case for each test, which fails if any of its attempts does. */
export function junitReport(project: string, reports: TestReport[], repeat: number): string {
  const count = (outcome: TestReport['outcome']) => reports.filter((report) => report.outcome === outcome).length
  const totals = {
    name: project,
    tests: reports.length,
    failures: count('failed'),
    errors: count('pending'),
    time: secondsOf(reports.flatMap(({ attempts }) => attempts)),
  }
  const root = create('testsuites', { encoding: 'UTF-8', invalidCharReplacement: '\uFFFD' }).att(totals)
  const suite = root.ele('testsuite', { ...totals, skipped: count('not-judged') })
  for (const { name, outcome, attempts } of reports) {
    const testCase = suite.ele('testcase', { name, classname: project, time: secondsOf(attempts) })
    const unmet = attempts.filter((attempt) => attempt.outcome === outcome)
    const details = printable(unmet.map(describeAttempt).join('\n\n'))
    const share = repeat > 1 ? `${unmet.length} of ${repeat} attempts failed. ` : ''
    const firstFailure = unmet[0]?.turns.flatMap(({ checks }) => checks).find((check) => check.outcome === 'failed')
    if (firstFailure)
      testCase.ele('failure', { message: printable(`${share}Expected ${firstFailure.expected}`) }, details)
    if (outcome === 'not-judged') testCase.ele('skipped', { message: 'Not judged' }, details)
    if (outcome === 'pending') testCase.ele('error', { message: 'Interrupted' })
  }
  return `${root.end({ pretty: true })}\n`
}
