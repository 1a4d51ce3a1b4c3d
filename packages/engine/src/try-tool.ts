import { randomUUID } from 'node:crypto'
import {
  BatonError,
  givenVariables,
  newEvent,
  own,
  type ResolvedAgent,
  ROOT_SPAN_ID,
  type RunState,
  type Tool,
  toolKind,
  toolSpanId,
  writeJson,
} from '@baton/spec'
import { createRunScope } from './create-run-scope.ts'
import { InMemoryConversation, type Surroundings } from './in-memory-conversation.ts'
import { offerTools } from './offer-tools.ts'
import { runCall } from './run-call.ts'
import { startAgent } from './start-agent.ts'
import { withAbort } from './with-abort.ts'

export interface ToolTrial {
  name: string
  tool: Tool
  /** Which of its members to call, if it has any. */
  member?: string
  arguments: unknown
  /** What its expressions read. */
  params?: Record<string, unknown>
  context?: Record<string, unknown>
  variables?: Record<string, unknown>
  /** The files that its agent has. */
  files?: { name: string; mediaType: string; bytes: Uint8Array }[]
}

export const TRIAL_SPAN_ID = toolSpanId(ROOT_SPAN_ID, 1, 0)

/**
 * Makes one call of a tool as a run would, but with no calling model, no guard, no approval and no stored log. The call is the
 * span `TRIAL_SPAN_ID` of the state that comes back. It is left waiting if a call below it needs approval.
 */
export function tryTool(surroundings: Surroundings, trial: ToolTrial, stop: AbortSignal): Promise<RunState> {
  const { name, member, params = {}, context, variables } = trial
  const unchecked = { approval: false, availableWhen: undefined }
  const included = member !== undefined && {
    include: { [member]: { ...own(toolKind(trial.tool).members?.(trial.tool), member), ...unchecked } },
  }
  const tool = { ...trial.tool, ...included, ...unchecked, hidden: false }
  const agent: ResolvedAgent = {
    ...{
      name: 'test',
      id: 'test',
      role: 'test',
      instructions: [],
      before: [],
      params,
      maxIterations: 1,
      parallelTools: true,
      toolChoice: 'auto',
    },
    ...{ model: undefined, memory: undefined, responseType: undefined, tools: { [name]: tool } },
  }
  const conversation = new InMemoryConversation(surroundings)
  const events = [
    newEvent('run.created', null, {
      agent: agent.name,
      message: '',
      context,
      variables: givenVariables(surroundings.project, variables),
    }),
  ]

  return withAbort(stop, undefined, async (controller) => {
    const { signal } = controller
    const ports = { log: conversation.logTo([]), memory: conversation, files: conversation.files }
    // Trials count as one conversation, so that a builder can try a server's tools one after another in one session.
    const run = createRunScope(
      { ...surroundings, ...ports, id: randomUUID(), conversationId: 'trials', events },
      controller,
    )
    await run.memory.recallConversation()
    const step = { run, signal, spanId: ROOT_SPAN_ID, hasContext: true }
    const files = await Promise.all(
      (trial.files ?? []).map(async ({ bytes, ...file }) => ({
        ...file,
        size: bytes.length,
        sha256: await run.files.put(bytes),
      })),
    )
    const invocation = { ...step, agent, span: await startAgent(step, agent, { agent: agent.name, task: '', files }) }
    const { tools: offers, withheld } = await offerTools(invocation)
    if (!offers[0]) throw new BatonError('tool-unavailable', withheld[0]?.reason ?? `${name} has nothing to call.`)
    const call = {
      type: 'call',
      id: 'test',
      name: offers[0].name,
      arguments: writeJson(trial.arguments ?? {}),
    } as const
    await runCall({ ...invocation, spanId: TRIAL_SPAN_ID }, { call, offers })
    return run.state
  })
}
