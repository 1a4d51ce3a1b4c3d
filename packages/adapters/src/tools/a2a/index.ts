import { Message, Role, type Task, TaskState } from '@a2a-js/sdk'
import { TaskNotFoundError } from '@a2a-js/sdk/errors'
import { askForType, readAnswer } from '@baton/engine'
import { type A2aTool, BatonError } from '@baton/spec'
import * as z from 'zod'
import type { CreateAdapter, ToolCall, ToolResult } from '../tool-adapter.ts'
import type { ToolUse } from '../tool-use.ts'
import { connectAgent, type RemoteAgent } from './connect-agent.ts'
import { fileParts, keepFiles } from './file-parts.ts'
import { readParts } from './read-parts.ts'
import { getTask, isTask, runTask, stateOf, statusText } from './run-task.ts'

/** Where a conversation stands with one remote agent. `taskId` is that of a task that has asked a question. */
const memoSchema = z.object({ url: z.string(), contextId: z.string(), taskId: z.string().optional() })

type Thread = Partial<Omit<z.infer<typeof memoSchema>, 'url'>>

const isAsking = (reply: Message | Task): boolean =>
  isTask(reply) && reply.status?.state === TaskState.TASK_STATE_INPUT_REQUIRED

/** A call that fails cannot change the memo, so its task may have ended since, or been forgotten. */
async function stillOpen({ client }: RemoteAgent, { contextId, taskId }: Thread, use: ToolUse): Promise<Thread> {
  try {
    return taskId && isAsking(await getTask(client, taskId, use.signal)) ? { contextId, taskId } : { contextId }
  } catch (error) {
    if (error instanceof TaskNotFoundError) return {}
    throw error
  }
}

function answerOf(name: string, reply: Message | Task): unknown {
  if (!isTask(reply)) return readParts([reply.parts])
  const said = statusText(reply)
  if (reply.status?.state === TaskState.TASK_STATE_AUTH_REQUIRED) {
    throw new BatonError(
      'a2a-auth-required',
      `${name} needs a sign-in before it can do this. ${said || "Check the tool's credentials."}`,
    )
  }
  const artifacts = reply.artifacts.map(({ parts }) => parts)
  if (isAsking(reply)) {
    const soFar = readParts(artifacts)
    const question = `${name} needs more before it can finish. Call this tool again with the answer as the task, after asking the user if you do not know it. It asks: ${said}`
    return soFar ? { question, soFar } : question
  }
  if (reply.status?.state !== TaskState.TASK_STATE_COMPLETED) {
    throw new BatonError(
      'a2a-failed',
      `The task of ${name} ended as ${stateOf(reply)}. ${said || 'It gave no reason.'}`,
    )
  }
  const lastWord = reply.status.message ?? reply.history.findLast(({ role }) => role === Role.ROLE_AGENT)
  return readParts(artifacts.length > 0 ? artifacts : [lastWord?.parts ?? []])
}

async function delegate(
  agent: RemoteAgent,
  tool: A2aTool,
  call: ToolCall,
  remembered: Thread,
  use: ToolUse,
): Promise<ToolResult> {
  const { url, resultType } = tool
  const thread = await stillOpen(agent, remembered, use)
  const typeRequest = resultType && askForType(resultType)
  const text = [call.args.task, typeRequest].filter(Boolean).join('\n\n')
  const message = Message.fromJSON({
    ...thread,
    messageId: call.idempotencyKey,
    role: 'ROLE_USER',
    parts: [{ text }, ...(await fileParts(call))],
  })
  const reply = await runTask(agent.client, message, use)
  await keepFiles(reply, call.files)

  const output = answerOf(agent.card.name, reply)
  const { contextId } = reply
  if (isTask(reply) && isAsking(reply)) return { output, isQuestion: true, memo: { url, contextId, taskId: reply.id } }
  const typed = resultType && typeof output === 'string' ? readAnswer(output, resultType) : {}
  // Written only if it is new, so that it does not replace the question of a call beside this one.
  const isNew = thread.taskId !== undefined || contextId !== remembered.contextId
  return { output: 'value' in typed ? typed.value : output, memo: isNew ? { url, contextId } : undefined }
}

export const createAdapter: CreateAdapter<A2aTool> = () => {
  /** Of parallel calls, only the first answers a question. The others start tasks of their own. */
  const beingAnswered = new Set<string>()
  return {
    async perform(tool, call, use) {
      const memo = memoSchema.safeParse(call.memo).data
      const { contextId, taskId: asking }: Thread = memo?.url === tool.url ? memo : {}
      const taskId = asking && !beingAnswered.has(asking) ? asking : undefined
      if (taskId) beingAnswered.add(taskId)
      try {
        return await delegate(await connectAgent(tool, use), tool, call, { contextId, taskId }, use)
      } catch (error) {
        if (error instanceof BatonError) throw error
        throw new BatonError('a2a-failed', `The remote agent at ${tool.url} failed: ${(error as Error).message}`)
      } finally {
        if (taskId) beingAnswered.delete(taskId)
      }
    },
  }
}
