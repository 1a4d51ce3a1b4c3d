import { setTimeout as sleep } from 'node:timers/promises'
import { type Message, type SendMessageRequest, type Task, TaskState, taskStateToJSON } from '@a2a-js/sdk'
import type { Client } from '@a2a-js/sdk/client'
import { TaskNotFoundError } from '@a2a-js/sdk/errors'
import { BatonError } from '@baton/spec'
import { outcomeUnknown, wasCutOff } from '../outcome-unknown.ts'
import type { ToolUse } from '../tool-use.ts'
import { partsAsText } from './read-parts.ts'

const FIRST_POLL_MS = 50
const LONGEST_POLL_MS = 2_000
/** A restart or a lost request on the other side must not end a task that goes on there. */
const MAX_OUTAGE_MS = 60_000
/** How long a call that was stopped goes on, in order to cancel its task. */
const GRACE_MS = 2_000

const WORKING = [
  undefined,
  TaskState.TASK_STATE_UNSPECIFIED,
  TaskState.TASK_STATE_SUBMITTED,
  TaskState.TASK_STATE_WORKING,
]

/** Another poll would get the same answer. */
const isFinal = (error: unknown) =>
  error instanceof TaskNotFoundError ||
  (error instanceof BatonError && ['too-large', 'a2a-auth-required'].includes(error.code))

export const isTask = (reply: Message | Task): reply is Task => !('messageId' in reply)

/** As the protocol's documents write it, such as `input-required`. */
export const stateOf = ({ status }: Task): string =>
  taskStateToJSON(status?.state ?? 0)
    .replace('TASK_STATE_', '')
    .replaceAll('_', '-')
    .toLowerCase()

export const statusText = ({ status }: Task): string => partsAsText(status?.message?.parts ?? [])

export const getTask = (client: Client, id: string, signal: AbortSignal): Promise<Task> =>
  client.getTask({ tenant: '', id, historyLength: 1 }, { signal })

/** Sends a message, and follows its task until that stops working. A task that is given up on is cancelled. */
export async function runTask(client: Client, message: Message, use: ToolUse): Promise<Message | Task> {
  const { signal } = use
  const late = new AbortController()
  const startGrace = () => setTimeout(() => late.abort(), GRACE_MS).unref()
  signal.throwIfAborted()
  signal.addEventListener('abort', startGrace)

  let { taskId } = message
  // A new task must come back at once, since its id is what cancels it. One that goes on must not: it would come back
  // still asking its old question.
  const configuration = { returnImmediately: !taskId, acceptedOutputModes: [], taskPushNotificationConfig: undefined }
  const request: SendMessageRequest = { tenant: '', message, configuration, metadata: undefined }
  try {
    let reply = await client.sendMessage(request, { signal: taskId ? signal : late.signal }).catch((error) => {
      throw wasCutOff(error) ? outcomeUnknown(error) : error
    })
    let logged = ''
    let heardAt = Date.now()
    for (let waitMs = FIRST_POLL_MS; isTask(reply); waitMs = Math.min(waitMs * 1.5, LONGEST_POLL_MS)) {
      taskId = reply.id
      const isWorking = WORKING.includes(reply.status?.state)
      const line = [`Task ${taskId}`, stateOf(reply), isWorking && statusText(reply)].filter(Boolean).join(': ')
      if (line !== logged) use.log('info', line)
      logged = line
      if (!isWorking) break
      await sleep(waitMs, undefined, { signal })
      const last: Task = reply
      reply = await getTask(client, taskId, signal).then(
        (task) => {
          heardAt = Date.now()
          return task
        },
        (error) => {
          if (signal.aborted || isFinal(error)) throw error
          if (Date.now() - heardAt > MAX_OUTAGE_MS) throw outcomeUnknown(error)
          return last
        },
      )
    }
    return reply
  } catch (error) {
    if (taskId && (signal.aborted || taskId !== message.taskId)) {
      if (!signal.aborted) startGrace()
      await client.cancelTask({ tenant: '', id: taskId, metadata: undefined }, { signal: late.signal }).then(
        (task) => use.log('info', `Task ${taskId}: ${stateOf(task)}`),
        () => use.log('warn', `Task ${taskId} could not be cancelled, and may still be running.`),
      )
    }
    throw error
  } finally {
    signal.removeEventListener('abort', startGrace)
  }
}
