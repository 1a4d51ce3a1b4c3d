import {
  type Attempt,
  agentOfTest,
  assertMessage,
  assertRunFileSize,
  assertRunnable,
  BatonError,
  type Check,
  checkProject,
  checkTurn,
  hasEnded,
  isError,
  isSimulated,
  LIMITS,
  own,
  ProblemsError,
  pendingApprovals,
  problemsOfTest,
  type RunState,
  setupOfTurn,
  shorten,
  standInsOf,
  type TestCase,
  type TestSetup,
  type TestTurn,
  type TurnResult,
  valueAsText,
} from '@baton/spec'
import { judgeTurn } from './judge-turn.ts'
import type { TestFile, TestHost, TestRun, TurnRequest } from './test-host.ts'

const MAX_KEPT_CHARS = 2_000

const kept = (value: unknown) => shorten(valueAsText(value), MAX_KEPT_CHARS)

const noAnswer = (actual: string): Check => ({ kind: 'run', outcome: 'failed', expected: 'an answer', actual })

async function attachmentsOf(host: TestHost, { attachments = {} }: Partial<TestTurn>): Promise<TestFile[]> {
  const files: TestFile[] = []
  for (const [name, { sha256 }] of Object.entries(attachments)) {
    const file = await host.openFile?.({ name, sha256 })
    if (!file) throw new BatonError('missing-file', `The test's file ${name} is missing. Attach it again.`)
    assertRunFileSize(name, file.bytes.length)
    files.push(file)
  }
  return files
}

/** Throws if the test, or an agent that it reaches, has a mistake. */
async function requestOf(host: TestHost, name: string, test: TestCase, index: number): Promise<TurnRequest> {
  const { project } = host
  const problems = problemsOfTest(checkProject(project), name).filter(isError)
  if (problems.length > 0) throw new ProblemsError(problems, 'The test cannot run until this is fixed:')
  const agent = agentOfTest(project, test)
  assertRunnable(project, agent)
  const message = test.turns[index]?.message ?? ''
  const { variables, context } = setupOfTurn(test, index)
  const attachments = await attachmentsOf(host, test.turns[index] ?? {})
  assertMessage(message, context, attachments)
  const standIns = standInsOf(test, index)
  return { agent, message, attachments, variables, context, standIns, facts: test.facts?.filter((fact) => fact.trim()) }
}

/** Goes on until the run ends, or waits for an approval that has no answer here. Either way, no run is left open. */
async function complete(run: TestRun, answers: TestSetup['approvals'], signal: AbortSignal): Promise<RunState> {
  let state: RunState | undefined
  try {
    for (;;) {
      state = await run.settle(signal)
      signal.throwIfAborted()
      const pending = pendingApprovals(state)
      if (hasEnded(state.status) || pending.some(({ name }) => !own(answers, name))) return state
      for (const { approvalId, name } of pending) {
        await run.decide(approvalId, { decision: own(answers, name) ?? 'reject', by: 'test' }).catch((error) => {
          if (error.code !== 'already-decided') throw error
        })
      }
    }
  } finally {
    if (!state || !hasEnded(state.status)) await run.cancel()
  }
}

function whyUnanswered(state: RunState, answers: TestSetup['approvals']): Check {
  const asking = pendingApprovals(state).find(({ name }) => !own(answers, name))
  if (!asking) return noAnswer(state.error ? `The run failed. ${state.error.message}` : 'The run was stopped.')
  const actual = `${asking.name} asks for approval. Say in the test's approvals whether to approve or reject it.`
  return { ...noAnswer(actual), kind: 'approval', spanId: asking.id }
}

/** Takes a test through once. Rejects if `signal` aborts. */
export async function runAttempt(host: TestHost, name: string, test: TestCase, signal: AbortSignal): Promise<Attempt> {
  const startedAt = performance.now()
  const start = host.converse()
  const states: RunState[] = []
  const turns: TurnResult[] = []
  for (const [index, { message, attachments = {}, expect }] of test.turns.entries()) {
    const turn: TurnResult = {
      message: kept(message.trim() ? message : Object.keys(attachments).join(', ')),
      checks: [],
    }
    turns.push(turn)
    try {
      signal.throwIfAborted()
      const run = await start(await requestOf(host, name, test, index))
      turn.runId = run.id
      const { approvals } = setupOfTurn(test, index)
      const state = await complete(run, approvals, signal)
      states.push(state)
      if (state.attachments.length > 0) turn.attachments = state.attachments
      if (state.made.length > 0) turn.files = state.made.slice(0, LIMITS.attachments)
      if (state.status !== 'completed') {
        turn.checks.push(whyUnanswered(state, approvals))
        break
      }
      turn.reply = kept(state.output)
      turn.checks.push(...checkTurn(state, expect))
      const criterion = expect?.judge?.trim()
      if (criterion) {
        turn.checks.push(await judgeTurn({ criterion, state, earlier: states.slice(0, -1) }, host, signal))
      }
    } catch (error) {
      signal.throwIfAborted()
      if (!(error instanceof BatonError)) throw error
      turn.checks.push(noAnswer(error.message))
      break
    }
  }
  const outcomes = turns.flatMap(({ checks }) => checks.map(({ outcome }) => outcome))
  return {
    outcome: (['failed', 'not-judged'] as const).find((outcome) => outcomes.includes(outcome)) ?? 'passed',
    simulated: states.some(isSimulated),
    durationMs: Math.round(performance.now() - startedAt),
    turns,
  }
}
