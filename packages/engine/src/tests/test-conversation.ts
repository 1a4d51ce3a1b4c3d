import {
  agentOfTest,
  assertMessage,
  assertRunFileSize,
  assertRunnable,
  BatonError,
  type Check,
  type CheckedRun,
  checkProject,
  checkTurn,
  type Decision,
  isError,
  LIMITS,
  type Naming,
  outageOfRun,
  own,
  type Problem,
  ProblemsError,
  type Project,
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
  withTitles,
} from '@baton/spec'
import { completeRun } from './complete-run.ts'
import { judgeTurn } from './judge-turn.ts'
import type { TestFile, TestHost, TurnRequest } from './test-host.ts'

const MAX_KEPT_CHARS = 2_000

/** What a result keeps of a message or a reply. */
export const keptText = (value: unknown) => shorten(valueAsText(value), MAX_KEPT_CHARS)

export const noAnswer = (actual: string): Check => ({ kind: 'run', outcome: 'failed', expected: 'an answer', actual })

async function attachmentsOf(host: TestHost, { attachments = {} }: TestTurn): Promise<TestFile[]> {
  const files: TestFile[] = []
  for (const [name, { sha256 }] of Object.entries(attachments)) {
    const file = await host.openFile?.({ name, sha256 })
    if (!file) throw new BatonError('missing-file', `The test's file ${name} is missing. Attach it again.`)
    assertRunFileSize(name, file.bytes.length)
    files.push(file)
  }
  return files
}

/** A suite may have a thousand tests, and a check of the project looks at them all. */
const problemsByProject = new WeakMap<Project, Problem[]>()

/** Throws if the test has a mistake. */
export function assertSound(project: Project, name: string): void {
  const all = problemsByProject.get(project) ?? checkProject(project)
  problemsByProject.set(project, all)
  const problems = problemsOfTest(all, name).filter(isError)
  if (problems.length > 0) throw new ProblemsError(problems, 'The test cannot run until this is fixed:')
}

/** Throws if an agent that the test reaches has a mistake. */
async function requestOf(host: TestHost, test: TestCase, index: number, turn: TestTurn): Promise<TurnRequest> {
  const { project } = host
  const agent = agentOfTest(project, test)
  assertRunnable(project, agent)
  const { message } = turn
  const { variables, context } = setupOfTurn(test, index)
  const attachments = await attachmentsOf(host, turn)
  assertMessage(message, context, attachments)
  const standIns = standInsOf(test, index)
  return { agent, message, attachments, variables, context, standIns, facts: test.facts?.filter((fact) => fact.trim()) }
}

function answerOf(answers: TestSetup['approvals'], tool: string): Decision | undefined {
  const decision = own(answers, tool)
  return decision && { decision, by: 'test' }
}

function whyUnanswered(state: RunState, answers: TestSetup['approvals'], naming: Naming): Check {
  const asking = pendingApprovals(state).find(({ name }) => !own(answers, name))
  if (!asking) return noAnswer(state.error ? `The run failed. ${state.error.message}` : 'The run was stopped.')
  const actual = `${naming.tool(asking.name)} asks for approval. Say in the test's approvals whether to approve or reject it.`
  return { ...noAnswer(actual), kind: 'approval', spanId: asking.id }
}

/** One attempt's conversation with the team, and how each of its turns came out. */
export class TestConversation {
  readonly turns: TurnResult[] = []
  readonly runs: CheckedRun[] = []
  /** The first that struck. */
  outage: string | undefined
  private readonly start: ReturnType<TestHost['converse']>

  constructor(
    private readonly host: TestHost,
    private readonly test: TestCase,
    private readonly signal: AbortSignal,
  ) {
    this.start = host.converse()
  }

  /** Sends a message and checks its run. Returns whether it got an answer. */
  async say(said: TestTurn, writtenBy?: string): Promise<boolean> {
    const { host, test, signal } = this
    const { message, attachments = {}, expect } = said
    const index = this.turns.length
    const turn: TurnResult = {
      message: keptText(message.trim() ? message : Object.keys(attachments).join(', ')),
      writtenBy,
      checks: [],
    }
    this.turns.push(turn)
    signal.throwIfAborted()
    const run = await this.start(await requestOf(host, test, index, said))
    turn.runId = run.id
    const { approvals } = setupOfTurn(test, index)
    const state = await completeRun(run, (tool) => answerOf(approvals, tool), signal)
    this.runs.push({ state, runId: run.id })
    this.outage ??= outageOfRun(state)
    if (state.attachments.length > 0) turn.attachments = state.attachments
    if (state.made.length > 0) turn.files = state.made.slice(0, LIMITS.attachments)
    if (state.status !== 'completed') {
      turn.checks.push(...withTitles(host.project, (naming) => [whyUnanswered(state, approvals, naming)]))
      return false
    }
    turn.reply = keptText(state.output)
    const checks = withTitles(host.project, (naming) => checkTurn(state, expect, naming))
    turn.checks.push(...checks, ...(await this.judge(expect?.judge)))
    return true
  }

  /** The judge's check of the latest reply, or of the whole conversation. None without a criterion. */
  async judge(written: string | undefined, isOverall?: boolean): Promise<Check[]> {
    const criterion = written?.trim()
    const earlier = this.runs.map(({ state }) => state)
    const state = earlier.pop()
    if (!criterion || !state) return []
    const { outage, ...check } = await judgeTurn({ criterion, state, earlier, isOverall }, this.host, this.signal)
    this.outage ??= outage
    return [check]
  }

  /** Adds checks to the last turn. If nothing has been said, they get a turn without a message. */
  note(...checks: Check[]): void {
    if (this.turns.length === 0) this.turns.push({ message: '', checks: [] })
    this.turns.at(-1)?.checks.push(...checks)
  }
}
