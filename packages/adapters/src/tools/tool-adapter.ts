import type { Member, Outcome, ToolStep } from '@baton/engine'
import type { ToolWrites } from '@baton/spec'
import type { FairPool } from './fair-pool.ts'
import type { ToolEnvironment } from './tool-environment.ts'
import type { ToolScope, ToolUse } from './tool-use.ts'

export type Arguments = Record<string, unknown>

export interface ToolCall extends Pick<ToolStep, 'member' | 'context' | 'memo' | 'files'> {
  args: Arguments
  /** The same when the call is made again after a crash. */
  idempotencyKey: string
}

export interface ToolResult extends ToolWrites {
  /** Any JSON value. */
  output: unknown
  /** What else the model must know. It stays out of the output, whose shape `set` and the result type rely on. */
  note?: string
  /** The output asks the caller for more, so neither the result type nor `set` applies to it. */
  isQuestion?: boolean
}

/** A kind that works outside the engine. What it throws is the call's failure, and secrets are masked in all that it gives. */
interface Performer<T> {
  perform(tool: T, call: ToolCall, use: ToolUse): Promise<ToolResult>
  /** Where a call must have a place before it begins, if anywhere. */
  poolOf?(tool: T, scope: ToolScope): FairPool | undefined
  /** For a kind that has members. */
  members?(tool: T, use: ToolUse): Promise<Member[]>
  close?(): Promise<void>
}

/** A kind that only tells the engine what to do. */
interface Steerer<T> {
  steer(tool: T, args: Arguments, step: ToolStep): Promise<Outcome>
}

export type ToolAdapter<T> = Performer<T> | Steerer<T>

/** Called once for each toolbox, when the kind is first used. */
export type CreateAdapter<T> = (environment: ToolEnvironment) => ToolAdapter<T>
