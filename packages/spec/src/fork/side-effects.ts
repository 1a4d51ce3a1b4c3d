import { agentIdOf } from '../document/agent-ids.ts'
import { reachableAgents } from '../document/links.ts'
import type { Project } from '../document/project.ts'
import { behaviourOf } from '../document/resolve-agent.ts'
import { foldEvents } from '../run/fold-events.ts'
import { EVERY_WRITE } from '../run/run-state.ts'
import { approvalRule, callsOfTool } from '../tools/call-settings.ts'
import type { Tool } from '../tools/index.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import type { ForkPlan } from './plan-fork.ts'

export interface SideEffect {
  agent: string
  tool: string
  /** How often it ran in the steps that the fork does again. */
  timesRun: number
  /** Whether every call of it asks for approval first. */
  asks: boolean
}

/** `idempotent: true` does not clear a tool: it allows a repeat under the same key, and a fork's calls have new ones. */
export function hasSideEffects(tool: Tool, project: Project): boolean {
  const kind = toolKind(tool)
  if (kind.keepsFacts) return false
  return !kind.link && !kind.fillsVariables && (tool.idempotent === false || !kind.isRead?.(tool, project))
}

function alwaysAsks(tool: Tool): boolean {
  return callsOfTool(tool)
    .map(approvalRule)
    .every((rule) => rule && !rule.when)
}

/** The tools with side effects that a fork may call, those that it would repeat first. */
export function sideEffectsOf({ events, redone }: ForkPlan, draft: Project): SideEffect[] {
  const { agent: top, standIns } = foldEvents(events)
  const callers = new Map(redone.flatMap((span) => (span.kind === 'agent' ? [[span.id, span.agentId]] : [])))
  for (const event of events) if (event.type === 'agent.started') callers.set(event.spanId, event.agentId)
  const ran = redone.flatMap((span) =>
    span.kind === 'tool' && (span.dispatched || span.status === 'completed')
      ? `${callers.get(span.parentId ?? '')} ${span.memberOf ?? span.name}`
      : [],
  )
  const isStoodInFor = (name: string) => standIns.some(({ tool }) => tool === name || tool === EVERY_WRITE)
  // The top agent's model is always asked again, and may call anything.
  return [...reachableAgents(draft, top).keys()]
    .flatMap((agent) =>
      Object.entries(behaviourOf(draft, agent)?.tools ?? {}).flatMap(([name, tool]) => {
        if (!hasSideEffects(tool, draft) || isStoodInFor(name)) return []
        const agentId = agentIdOf(draft, agent)
        const timesRun = ran.filter((call) => call === `${agentId} ${name}`).length
        return { agent, tool: name, timesRun, asks: alwaysAsks(tool) }
      }),
    )
    .sort((a, b) => b.timesRun - a.timesRun)
}
