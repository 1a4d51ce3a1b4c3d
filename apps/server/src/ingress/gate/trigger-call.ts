import type { Trigger } from '@baton/spec'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { RunService } from '../../runtime/runs/run-service.ts'
import type { CallerRuns } from './caller-runs.ts'
import type { Caller } from './entrance.ts'

/** A request of a caller that the gate has admitted to a trigger. */
export interface TriggerCall<T extends Trigger> {
  caller: Caller<T>
  callerRuns: CallerRuns
  /** Only for a run that `callerRuns` has shown to be the caller's. */
  runs: RunService
  /** `/p/{project}{path}`. The live document may still have a name that the project has given up. */
  triggerUrl: string
  /** What stands in the place of `{id}`. */
  id: string
  request: FastifyRequest
  reply: FastifyReply
}

/** What a caller can ask of one kind, by method and by what follows the trigger's path. `POST /` is the path itself. */
export type TriggerActions<T extends Trigger> = Record<string, (call: TriggerCall<T>) => unknown>
