import { BatonError } from '../baton-error.ts'
import { agentIdOf, agentNamesById } from '../document/agent-ids.ts'
import type { Project } from '../document/project.ts'
import { behaviourOf, resolveAgent } from '../document/resolve-agent.ts'
import { isRecord, own } from '../own.ts'
import type { EventFields, NewEvent } from '../run/events.ts'
import { type AgentSpan, modelCallsOf, type RunState, type Span, spanOfKind } from '../run/run-state.ts'
import { placeOfCall, stageSpanId } from '../run/span-ids.ts'
import type { Tool } from '../tools/index.ts'
import { toolTarget } from '../tools/tool-kinds.ts'
import type { JsonSchema } from '../types/json-schema.ts'

const invalid = (message: string) => new BatonError('invalid-fork', message)

function stagesOf(project: Project, name: string): string[] | undefined {
  const agent = own(project.agents, name)
  return agent?.kind === 'sequence' ? agent.stages.map((stage) => stage.agent) : undefined
}

/** What the draft says of the steps of a run that was made on an earlier document. */
export class DraftView {
  private readonly namesById: Map<string, string>

  constructor(
    private readonly draft: Project,
    private readonly earlier: Project,
    private readonly state: RunState,
  ) {
    this.namesById = agentNamesById(draft)
  }

  /** Throws if the draft lacks the agent. */
  nameOf({ agentId, name }: AgentSpan): string {
    const found = this.namesById.get(agentId)
    if (found === undefined) throw invalid(`The draft no longer has ${name}. Fork from an earlier step.`)
    return found
  }

  /** Throws if the draft lacks the tool of a call that the fork has to go on with. */
  toolOf(callId: string | null): Tool | undefined {
    const call = spanOfKind(this.state, 'tool', callId)
    const caller = call && spanOfKind(this.state, 'agent', call.parentId)
    if (!caller || !call.toolKind) return undefined
    const tool = own(behaviourOf(this.draft, this.nameOf(caller))?.tools, call.memberOf ?? call.name)
    if (tool) return tool
    throw invalid(
      `In the draft, ${caller.name} no longer has the tool ${call.name}. Fork from the model call that chose it.`,
    )
  }

  /** A reused event, with the names that its agents have now. An agent that goes on is as the draft has it. */
  updated(event: NewEvent, goesOn: boolean): NewEvent {
    if (event.type === 'tool.completed' && event.handoff) {
      return { ...event, handoff: { ...event.handoff, agent: this.renamed(event.handoff.agent) } }
    }
    if (event.type !== 'agent.started') return event
    const { agent, stages, sendsTo, handedBy } = event
    return {
      ...event,
      agent: this.renamed(agent),
      stages: stages?.map(this.renamed),
      sendsTo: sendsTo && this.renamed(sendsTo),
      handedBy: handedBy && { ...handedBy, agent: this.renamed(handedBy.agent) },
      ...(goesOn && this.settingsOf(this.state.spans.get(event.spanId) as AgentSpan)),
    }
  }

  /**
   * The engine knows a finished step by its place alone. Throws if the draft has another step in a place that `fork`
   * has filled, which would pass for done while the old one ran a second time.
   */
  assertSameSteps(fork: RunState): void {
    for (const span of fork.open) {
      if (span.kind !== 'agent') continue
      const call = spanOfKind(fork, 'tool', span.parentId)
      const tool = call && this.toolOf(call.id)
      if (tool && toolTarget(tool) !== span.name) {
        throw invalid(`In the draft, ${call.name} no longer calls ${span.name}. Fork from that call.`)
      }
      const changed = this.changedSteps(fork, span)
      if (changed) throw invalid(`In the draft, ${span.name} has other ${changed}. Fork from ${span.name}.`)
    }
  }

  private changedSteps(fork: RunState, agent: AgentSpan): string | undefined {
    if (agent.forEach) return undefined
    const children = agent.childIds.flatMap((id) => fork.spans.get(id) ?? [])
    const entry = own(this.draft.agents, agent.name)
    const stages = entry?.kind === 'sequence' ? entry.stages : undefined
    if (stages || spanOfKind(this.state, 'agent', agent.id)?.stages) {
      const fits = (child: Span, index: number) =>
        child.kind === 'agent' && stages?.[index]?.agent === child.name && !stages[index].forEach === !child.forEach
      return children.every(fits) ? undefined : 'stages'
    }
    if (modelCallsOf(fork, agent).length > 0) return undefined
    const before = behaviourOf(this.draft, agent.name)?.before ?? []
    const ran = children.flatMap((step) =>
      step.kind === 'tool' ? { index: placeOfCall(step.id)?.index ?? 0, tool: step.memberOf ?? step.name } : [],
    )
    return [...ran, ...agent.skipped].every(({ index, tool }) => before[index]?.tool === tool)
      ? undefined
      : 'before steps'
  }

  private renamed = (name: string): string => this.namesById.get(agentIdOf(this.earlier, name)) ?? name

  private settingsOf(span: AgentSpan): Partial<EventFields['agent.started']> {
    const name = this.nameOf(span)
    if (span.forEach) return {}
    const { role = name, instructions = [] } = resolveAgent(this.draft, name) ?? {}
    return { role, instructions, stages: stagesOf(this.draft, name), answerType: this.typeOwedBy(span) }
  }

  private typeOwedBy(span: AgentSpan): JsonSchema | undefined {
    const above = spanOfKind(this.state, 'agent', span.parentId)
    if (above && span.handedBy) return this.typeOwedBy(above)
    const responseType = span.forEach ? undefined : behaviourOf(this.draft, this.nameOf(span))?.responseType
    if (above?.forEach && !responseType) {
      const items = this.typeOwedBy(above)?.items
      return isRecord(items) ? items : undefined
    }
    if (responseType || !above) return responseType ?? this.toolOf(span.parentId)?.resultType
    const isLastStage = span.id === stageSpanId(above.id, stagesOf(this.draft, this.nameOf(above))?.length ?? 0)
    return isLastStage ? this.typeOwedBy(above) : undefined
  }
}
