import { reachableAgents } from '../document/links.ts'
import type { Project } from '../document/project.ts'
import { behaviourOf } from '../document/resolve-agent.ts'
import { foldEvents } from '../run/fold-events.ts'
import { approvalRule } from '../tools/approval.ts'
import { type Tool, toolKind } from '../tools/index.ts'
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
  return !kind.link && !kind.fillsVariables && (tool.idempotent === false || !kind.isRead?.(tool, project))
}

/** The tools with side effects that a fork may call, those that it would repeat first. */
export function sideEffectsOf({ events, redone }: ForkPlan, draft: Project): SideEffect[] {
  const { agent: top, standIns } = foldEvents(events)
  const callers = new Map(redone.map((span) => [span.id, span.name]))
  for (const event of events) if (event.type === 'agent.started') callers.set(event.spanId, event.agent)
  const ran = redone.flatMap((span) =>
    span.kind === 'tool' && (span.dispatched || span.status === 'completed')
      ? `${callers.get(span.parentId ?? '')} ${span.memberOf ?? span.name}`
      : [],
  )
  // The top agent's model is always asked again, and may call anything.
  return [...reachableAgents(draft, top).keys()]
    .flatMap((agent) =>
      Object.entries(behaviourOf(draft, agent)?.tools ?? {}).flatMap(([name, tool]) => {
        if (!hasSideEffects(tool, draft) || standIns.some((standIn) => standIn.tool === name)) return []
        const rule = approvalRule(tool)
        const timesRun = ran.filter((call) => call === `${agent} ${name}`).length
        return { agent, tool: name, timesRun, asks: rule !== undefined && !rule.when }
      }),
    )
    .sort((a, b) => b.timesRun - a.timesRun)
}
