import {
  type OAuthSettings,
  type Project,
  type RunState,
  type runLimits,
  type Span,
  type StageScope,
  spanOfKind,
  standInFor,
  type TextDelta,
} from '@baton/spec'
import type { EarlierSteps } from './earlier-steps.ts'
import type { Guard } from './guardrails/guard.ts'
import type { Journal } from './journal.ts'
import type { FileBytes, Outcome, ResolveModel, Tools } from './ports.ts'
import type { RunFacts } from './run-facts.ts'
import type { RunMemory } from './run-memory.ts'
import type { Wakeups } from './wakeups.ts'

/** What every step of one run shares. */
export interface RunScope {
  id: string
  conversationId: string
  project: Project
  limits: ReturnType<typeof runLimits>
  state: RunState
  journal: Journal
  memory: RunMemory
  facts: RunFacts
  files: FileBytes
  wakeups: Wakeups
  resolveModel: ResolveModel
  tools: Tools
  /** Absent if the project has no guardrails. */
  guard: Guard | undefined
  /** Absent unless the run is a test's or an experiment's. */
  earlier: EarlierSteps | undefined
  onDelta(delta: TextDelta): void
}

/**
 * Where a step stands in its run. When `signal` aborts, the step throws and records nothing more:
 * whoever aborted it says in the log what happened.
 */
export interface Step {
  run: RunScope
  spanId: string
  signal: AbortSignal
  /** Whether an agent that starts here shares its caller's context. */
  hasContext: boolean
  /** From the nearest delegation above that has one. */
  oauth?: OAuthSettings
  /** What the agent of a stage reads in its expressions. A delegation does not pass it on. */
  stage?: Partial<Record<StageScope, unknown>>
}

export const WAITING: Outcome = { status: 'waiting' }

export const failed = (code: string, message: string): Outcome => ({ status: 'failed', error: { code, message } })

/** The outcome that was made up for a step, if one was. */
export function madeUpOutcome({ run, spanId }: Step, tool?: string): Outcome | undefined {
  const standIn = standInFor(run.state, spanId, tool)
  return standIn && { status: 'completed', output: standIn.output }
}

/** The task of a stage or an item that has started, or that a fork has given another. */
export const givenTask = ({ run, spanId }: Step): string | undefined =>
  spanOfKind(run.state, 'agent', spanId)?.task ?? run.state.standIns.find((standIn) => standIn.spanId === spanId)?.task

/** The outcome of a step that the log has as finished. */
export function recordedOutcome(span: Span | undefined): Outcome | undefined {
  if (span?.error) return { status: 'failed', error: span.error }
  if (span?.status === 'completed' && 'output' in span) return { status: 'completed', output: span.output }
  return undefined
}
