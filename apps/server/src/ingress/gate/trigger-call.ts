import type { RunFile, Trigger } from '@baton/spec'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { sendFile } from '../../platform/files/send-file.ts'
import type { RunService } from '../../runtime/runs/run-service.ts'
import type { CallerFacts } from './caller-facts.ts'
import type { CallerRuns } from './caller-runs.ts'
import type { Caller } from './entrance.ts'

/** A request of a caller that the gate has admitted to a trigger. */
export interface TriggerCall<T extends Trigger> {
  caller: Caller<T>
  callerRuns: CallerRuns
  callerFacts: CallerFacts
  /** Only for a run that `callerRuns` has shown to be the caller's. */
  runs: RunService
  /** What stands in the place of `{id}`. */
  id: string
  /** What stands in the place of `{file}`: a file's id and name, as its `url` has them. */
  file: Pick<RunFile, 'sha256' | 'name'>
  request: FastifyRequest
  reply: FastifyReply
}

/** What a caller can ask of one kind, by method and by what follows the trigger's path. `POST /` is the path itself. */
export type TriggerActions<T extends Trigger> = Record<string, (call: TriggerCall<T>) => unknown>

export const sendCallersFile = async ({ caller, callerRuns, id, file, reply }: TriggerCall<Trigger>) =>
  sendFile(reply, await callerRuns.file(caller, id, file))
