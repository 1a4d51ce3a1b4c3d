import {
  type AgentSpan,
  agentIdOf,
  describeAside,
  type EventFields,
  factToolsOf,
  isUntold,
  type JsonSchema,
  knownEffects,
  lineage,
  own,
  parentSpanId,
  type ResolvedAgent,
  ROOT_SPAN_ID,
  type RunFile,
  reachableAgents,
  withDistinctNames,
} from '@baton/spec'
import type { Step } from './run-scope.ts'

export interface Assignment {
  agent: string
  task: string
  /** The only files that it gets from its caller. An agent that takes over has those of the one before. */
  files?: RunFile[]
  /** The type that the caller needs. An agent without a response type of its own is asked to answer in it. */
  resultType?: JsonSchema
  /** Set if the agent takes over from another, whose memory and type then stand in for its own. */
  handedBy?: EventFields['agent.started']['handedBy']
  item?: EventFields['agent.started']['item']
}

/** The agent that a sticky hand-off has left in charge, if hand-offs from the top agent still lead there. */
function stickyTarget({ run: { project, state }, spanId }: Step, agent: ResolvedAgent): string | undefined {
  const id = spanId === ROOT_SPAN_ID && own(state.conversation.sticky, agent.id)
  if (!id) return undefined
  return [...reachableAgents(project, agent.name, 'handoff').keys()].find((name) => agentIdOf(project, name) === id)
}

const filesInHistory = ({ run, spanId }: Step): RunFile[] =>
  spanId === ROOT_SPAN_ID ? run.state.history.flatMap(({ files = [] }) => files) : []

/** The top agent and its stages are told what people have said, whenever their memory does not hold that. */
function asideFor({ run: { state, memory }, spanId }: Step, overflowTurns: number | undefined): string[] | undefined {
  const { aside } = state.conversation
  if (!aside) return undefined
  const isBelow = [...lineage(state, parentSpanId(spanId))].some((span) => span.kind !== 'agent' || span.forEach)
  return isBelow || memory.holds(spanId, describeAside(aside), overflowTurns) ? undefined : aside
}

/** What an `agent.started` event says of files. */
export function filesFields(recalled: RunFile[], given: RunFile[] = []) {
  const byName = new Map(recalled.map((file) => [file.name, file]))
  return {
    files: given.length > 0 ? withDistinctNames(given, (name) => byName.get(name)) : undefined,
    recalledFiles: byName.size > 0 ? [...byName.values()] : undefined,
  }
}

export async function startAgent(step: Step, agent: ResolvedAgent, assignment: Assignment): Promise<AgentSpan> {
  const { run, spanId, hasContext } = step
  const { task, resultType, handedBy } = assignment
  const recollection = agent.memory && !handedBy && (await run.memory.recall(agent.id, spanId, agent.memory))
  const factTools = factToolsOf(agent.tools)
  step.signal.throwIfAborted()
  run.journal.record('agent.started', spanId, {
    agent: agent.name,
    agentId: agent.id,
    role: agent.role,
    instructions: agent.instructions,
    task,
    ...filesFields(handedBy ? [] : [...run.memory.filesOf(spanId), ...filesInHistory(step)], assignment.files),
    answerType: handedBy ? resultType : (agent.responseType ?? resultType),
    hasContext,
    factTools: factTools.length > 0 ? factTools : undefined,
    handedBy,
    item: assignment.item,
    sendsTo: stickyTarget(step, agent),
    unanswered: handedBy
      ? undefined
      : knownEffects(run.state, { spanId, task }, (effect) => isUntold(effect, agent.id)),
    aside: handedBy ? undefined : asideFor(step, recollection ? recollection.overflowTurns : 0),
    ...recollection,
  })
  return run.state.spans.get(spanId) as AgentSpan
}
