import {
  type AgentCard,
  type CancelTaskRequest,
  type GetTaskRequest,
  type Message,
  type SendMessageRequest,
  type StreamResponse,
  type SubscribeToTaskRequest,
  Task,
} from '@a2a-js/sdk'
import {
  A2AError,
  ContentTypeNotSupportedError,
  PushNotificationNotSupportedError,
  RequestMalformedError,
  TaskNotCancelableError,
  TaskNotFoundError,
  UnsupportedOperationError,
} from '@a2a-js/sdk/errors'
import type { A2ARequestHandler } from '@a2a-js/sdk/server'
import { maskInput } from '@baton/engine'
import { BatonError, type CallersView, hasEnded, type RunStatus, writeJson } from '@baton/spec'
import * as z from 'zod'
import { parseInput } from '../../../platform/http/parse-input.ts'
import { sha256 } from '../../../platform/sha256.ts'
import type { FileWithBytes } from '../../../runtime/files/given-file.ts'
import { conversationKeySchema } from '../../../runtime/log/conversation-address.ts'
import { runRequestSchema } from '../../../runtime/runs/run-schemas.ts'
import { type Caller, ticketFor } from '../../gate/entrance.ts'
import type { AnswerFiles } from '../answer-files.ts'
import { decideByReply, HOW_TO_DECIDE, waitingNotice } from '../approval-words.ts'
import { assertNoFilesWhileWaiting, type EndpointParts, NO_REMOTE_FILES } from '../endpoint.ts'
import { peoplesWords } from '../peoples-words.ts'
import { ANSWER, AnswerArtifact } from './answer-artifact.ts'

const startSchema = z.object({
  contextId: conversationKeySchema.optional(),
  ...runRequestSchema.pick({ context: true, variables: true }).shape,
})

interface TaskRun {
  caller: Caller
  id: string
  asTask(view: CallersView): Promise<Task>
}

const STATES: Record<RunStatus, string> = {
  queued: 'TASK_STATE_SUBMITTED',
  running: 'TASK_STATE_WORKING',
  waiting: 'TASK_STATE_INPUT_REQUIRED',
  completed: 'TASK_STATE_COMPLETED',
  failed: 'TASK_STATE_FAILED',
  cancelled: 'TASK_STATE_CANCELED',
}

function statusText(view: CallersView): string | undefined {
  if (view.takeover) return 'A person answers this. Get this task again later for their reply.'
  if (view.status !== 'waiting') return view.error?.message
  const next = view.requests ? HOW_TO_DECIDE : "The agent's own team decides it. Ask again later for the answer."
  return `${waitingNotice(view)}\n\n${next}`
}

/** A task is a run, and its context is the run's conversation. */
async function taskOf(
  caller: Caller,
  sessionId: string,
  view: CallersView,
  answerFiles: AnswerFiles,
  words: string,
): Promise<Task> {
  const { runId, status, message, requests, sources, simulated } = view
  const taskId = ticketFor(caller, runId)
  const contextId = ticketFor(caller, sessionId)
  const text = words && view.takeover ? words.trim() : (words + (statusText(view) ?? '')).trim() || undefined
  const messageId = `${runId}-${requests?.[0]?.id ?? status}${words && `-${words.length}`}`
  const files = (await answerFiles.embedded(caller, view)).map(({ name, mediaType, url, bytes }, index) => ({
    artifactId: `file-${index + 1}`,
    name,
    parts: [{ ...(bytes ? { raw: bytes.toString('base64') } : { url }), filename: name, mediaType }],
  }))
  return Task.fromJSON({
    id: taskId,
    contextId,
    status: {
      state: STATES[status],
      message: text && { messageId, taskId, contextId, role: 'ROLE_AGENT', parts: [{ text }] },
    },
    artifacts:
      message === undefined ? [] : [{ artifactId: ANSWER, name: ANSWER, parts: [{ text: message }] }, ...files],
    metadata: { baton: { status, requests, sources, simulated } },
  })
}

function readParts({ parts }: Message): { text: string; files: FileWithBytes[] } {
  const texts: string[] = []
  const files: FileWithBytes[] = []
  for (const { content, filename, mediaType } of parts) {
    if (!content) throw new RequestMalformedError('A part has no content. Give it text, data or bytes.')
    if (content.$case === 'url') throw new ContentTypeNotSupportedError(`${NO_REMOTE_FILES} Send its bytes.`)
    if (content.$case === 'raw') files.push({ name: filename || 'file', mediaType, bytes: content.value })
    else texts.push(content.$case === 'text' ? content.value : writeJson(content.value))
  }
  return { text: texts.join('\n\n'), files }
}

const noPush = () => Promise.reject(new PushNotificationNotSupportedError('Poll the task, or subscribe to it.'))

/** One request's view of its caller's runs as A2A tasks. It keeps nothing, so any Baton can answer the next request. */
export class RunTasks implements A2ARequestHandler {
  /** A failure that A2A has no error for, such as a limit. The SDK would answer 200 with its text, whatever that is. */
  failure: unknown

  constructor(
    private readonly parts: EndpointParts,
    private readonly caller: Caller,
    private readonly card: AgentCard,
    private readonly answerFiles: AnswerFiles,
    private readonly signal: AbortSignal,
  ) {}

  getAgentCard = async () => this.card
  getAuthenticatedExtendedAgentCard = this.getAgentCard
  createTaskPushNotificationConfig = noPush
  getTaskPushNotificationConfig = noPush
  listTaskPushNotificationConfigs = noPush
  deleteTaskPushNotificationConfig = noPush
  listTasks = () => Promise.reject(new UnsupportedOperationError('Tasks are not listed. Get one by its id.'))

  sendMessage({ message, configuration }: SendMessageRequest): Promise<Task> {
    const { callerRuns } = this.parts
    return this.guard(async () => {
      const { caller, id, asTask } = await this.receive(message)
      const atOnce = configuration?.returnImmediately
      return asTask(await (atOnce ? callerRuns.view(caller, id) : callerRuns.outcome(caller, id, this.signal)))
    })
  }

  async *sendMessageStream({ message }: SendMessageRequest) {
    yield* this.updates(await this.guard(() => this.receive(message)))
  }

  async *resubscribe({ id }: SubscribeToTaskRequest) {
    yield* this.updates(await this.guard(() => this.find(id)))
  }

  getTask(request: GetTaskRequest): Promise<Task> {
    return this.guard(async () => {
      const { caller, id, asTask } = await this.find(request.id)
      return asTask(await this.parts.callerRuns.view(caller, id))
    })
  }

  cancelTask(request: CancelTaskRequest): Promise<Task> {
    return this.guard(async () => {
      const { caller, id, asTask } = await this.find(request.id)
      const view = await this.parts.callerRuns.cancel(caller, id)
      if (view.status !== 'cancelled') throw new TaskNotCancelableError(`This task has already ${view.status}.`)
      return asTask(view)
    })
  }

  private async receive(message: Message | undefined): Promise<TaskRun> {
    const { gate, callerRuns } = this.parts
    if (!message?.messageId) throw new RequestMalformedError('Send a message that has a messageId.')
    const { text, files } = readParts(message)

    if (message.taskId) {
      const run = await this.find(message.taskId)
      const view = await callerRuns.view(run.caller, run.id)
      if (view.status !== 'waiting') {
        const remedy = hasEnded(view.status) ? 'Get it for its result' : 'Wait for it'
        throw new UnsupportedOperationError(`This task takes no message now. ${remedy}, or leave out the taskId.`)
      }
      assertNoFilesWhileWaiting(files)
      await decideByReply(callerRuns, run.caller, view, text)
      return run
    }

    const { caller, id } = gate.redeem(this.caller, message.contextId)
    const { contextId, ...given } = parseInput(startSchema, { ...message.metadata?.baton, contextId: id || undefined })
    const request = { ...given, message: text, conversationId: contextId }
    // Not the messageId alone: people who try a server out send one id with many texts.
    const hashes = files.map(({ name, bytes }) => [name, sha256(bytes)])
    // Beside the masked text, a hash of the text as it came would give a card number away.
    const masked = { ...request, message: await maskInput(caller.live.document, text) }
    const idempotencyKey = writeJson(['a2a', caller.path, message.messageId, masked, ...hashes])
    return this.runOf(caller, await callerRuns.start(caller, { ...request, attachments: files, idempotencyKey }))
  }

  private find(ticket: string): Promise<TaskRun> {
    const { caller, id } = this.parts.gate.redeem(this.caller, ticket)
    return this.runOf(caller, id)
  }

  private async runOf(caller: Caller, id: string): Promise<TaskRun> {
    const { sessionId } = await this.parts.callerRuns.facts(caller, id)
    return {
      caller,
      id,
      asTask: async (view) =>
        taskOf(caller, sessionId, view, this.answerFiles, await peoplesWords(this.parts.db, view, { withLater: true })),
    }
  }

  /** The task, and then each change of it and of its answer. */
  private async *updates({ caller, id, asTask }: TaskRun): AsyncGenerator<StreamResponse, void, undefined> {
    const answer = new AnswerArtifact()
    let task: Task | undefined
    let sentView = ''
    for await (const reply of this.parts.callerRuns.replies(caller, id, this.signal)) {
      const isFirst = !task
      const viewJson = writeJson(reply.view)
      const hasChanged = viewJson !== sentView
      sentView = viewJson
      if (!task || hasChanged) task = await asTask(reply.view)
      const { id: taskId, contextId, status, artifacts, metadata } = task
      if (isFirst) yield { payload: { $case: 'task', value: task } }
      const files = artifacts.slice(1).map((artifact) => ({ artifact, append: false, lastChunk: true }))
      // A task that had its answer already came with it.
      for (const update of isFirst && artifacts.length > 0 ? [] : [answer.update(reply) ?? [], files].flat()) {
        yield { payload: { $case: 'artifactUpdate', value: { taskId, contextId, ...update, metadata: undefined } } }
      }
      if (hasChanged) yield { payload: { $case: 'statusUpdate', value: { taskId, contextId, status, metadata } } }
    }
  }

  private async guard<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work()
    } catch (error) {
      if (error instanceof BatonError && error.code === 'run-not-found')
        throw new TaskNotFoundError('There is no such task.')
      if (!(error instanceof A2AError)) this.failure = error
      throw error
    }
  }
}
