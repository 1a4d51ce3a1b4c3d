import {
  type Attempt,
  BatonError,
  type Check,
  checkRuns,
  DEFAULT_CUSTOMER_TURNS,
  isSimulated,
  setupsOf,
  type TestCase,
  valueAsText,
  withTitles,
} from '@baton/spec'
import { SimulatedCustomer } from './simulated-customer.ts'
import { assertSound, noAnswer, TestConversation } from './test-conversation.ts'
import type { TestHost } from './test-host.ts'

/** Lets the simulated customer talk until they are done. Returns whether each of their messages got an answer. */
async function simulate(host: TestHost, test: TestCase, talk: TestConversation, signal: AbortSignal): Promise<boolean> {
  const { maxTurns = DEFAULT_CUSTOMER_TURNS } = test
  const customer = new SimulatedCustomer(test, host.project.judge?.model, host.resolveModel)
  const note = (outcome: Check['outcome'], expected: string, actual: string) =>
    talk.note({ kind: 'customer', outcome, expected, actual, isOverall: true })
  const cannotPlay = (outcome: Check['outcome'], cause: string) => {
    note(outcome, 'a message from the simulated customer', cause)
    if (outcome === 'failed') talk.outage ??= `The customer could not be simulated. ${cause}`
    return false
  }
  // No person comes in a test, so the conversation ends once one has been asked for.
  for (let sent = 0; !talk.runs.at(-1)?.state.escalation; sent++) {
    const soFar = talk.runs.map(({ state }) => ({ message: state.message, reply: valueAsText(state.output) }))
    const move = await customer.next(soFar, signal)
    if ('simulated' in move) return cannotPlay('not-judged', 'To play a customer takes a real model, and not Dry run.')
    if ('fault' in move) return cannotPlay('failed', `The model that plays them failed. ${move.fault}`)
    if (!move.message) return soFar.length > 0 || cannotPlay('failed', 'The model that plays them left without a word.')
    if (sent === maxTurns) {
      const limit = `${maxTurns} message${maxTurns > 1 ? 's' : ''}`
      if (!move.isLast)
        note('failed', `the customer to be done within ${limit}`, `They would have gone on: ${move.message}`)
      break
    }
    if (!(await talk.say({ message: move.message }, move.model))) return false
    if (move.isLast) break
  }
  return true
}

/** That a customer leaves says little, since they also do when they give up. So if nothing else is expected, their goal is. */
function overallCriterion(test: TestCase): string | undefined {
  const expectsAnything = setupsOf(test).some(([, { expect = {} }]) =>
    Object.values(expect).some(({ length }) => length > 0),
  )
  return expectsAnything || !test.goal ? test.expect?.judge : `The customer gets what they want, which is: ${test.goal}`
}

async function converse(host: TestHost, test: TestCase, talk: TestConversation, signal: AbortSignal): Promise<void> {
  for (const turn of test.turns ?? []) if (!(await talk.say(turn))) return
  if (test.goal && !(await simulate(host, test, talk, signal))) return
  const checks = [
    ...withTitles(host.project, (naming) => checkRuns(talk.runs, test.expect, naming)),
    ...(await talk.judge(overallCriterion(test), true)),
  ]
  talk.note(...checks.map((check): Check => ({ ...check, isOverall: true })))
}

/** Takes a test through once. Rejects if `signal` aborts. */
export async function runAttempt(host: TestHost, name: string, test: TestCase, signal: AbortSignal): Promise<Attempt> {
  const startedAt = performance.now()
  const talk = new TestConversation(host, test, signal)
  try {
    assertSound(host.project, name)
    await converse(host, test, talk, signal)
  } catch (error) {
    signal.throwIfAborted()
    if (!(error instanceof BatonError)) throw error
    talk.note(noAnswer(error.message))
  }
  const { turns, runs, outage } = talk
  // A team that apologizes for a missing specialist may meet every expectation, and has not been tested.
  const failures = turns.flatMap(({ checks }) => checks).filter(({ outcome }) => outcome === 'failed')
  if (outage && !failures.some(({ actual }) => actual.endsWith(outage) || outage.endsWith(actual)))
    talk.note({ ...noAnswer(outage), expected: 'every model to answer' })
  const outcomes = turns.flatMap(({ checks }) => checks.map(({ outcome }) => outcome))
  return {
    outcome: (['failed', 'not-judged'] as const).find((outcome) => outcomes.includes(outcome)) ?? 'passed',
    simulated: runs.some(({ state }) => isSimulated(state)),
    outage,
    durationMs: Math.round(performance.now() - startedAt),
    turns,
  }
}
