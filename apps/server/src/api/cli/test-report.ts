import { type Attempt, type Check, outcomeOfTally, type Tally, tallyOf } from '@baton/spec'

/** All attempts of one test, as `baton test --json` prints them. */
export interface TestReport {
  name: string
  /** `pending` if it was interrupted. */
  outcome: keyof Tally
  passRate: number
  attempts: Attempt[]
}

export function reportOf(name: string, attempts: Attempt[], repeat: number): TestReport {
  const tally = { ...tallyOf(attempts.map(({ outcome }) => outcome)), pending: repeat - attempts.length }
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
      const lines = unmet.map((check) => `Turn ${index + 1}: ${describeCheck(check)}`)
      return showsReply ? [...lines, `The reply: ${reply}`] : lines
    })
    .join('\n')
}
