import type { Project } from '../document/project.ts'
import { behaviourOf } from '../document/resolve-agent.ts'
import { agentTitle, toolTitle } from '../document/titles.ts'
import { own } from '../own.ts'
import { nearestAgent, type RunState, type Span } from './run-state.ts'

/** The titles of the project that a run ran on, by `agent` or `agent.tool`. One that is only the name in words is left out. */
export type RunTitles = Record<string, string>

const NO_PROJECT: Project = { format: 1, name: '' }

/** For an agent of which only the name is known. */
export const plainAgentTitle = (name: string): string => agentTitle(NO_PROJECT, name)

export const plainToolTitle = (name: string): string => toolTitle(NO_PROJECT, name)

export function runTitles(project: Project): RunTitles {
  const titles: RunTitles = {}
  for (const agent of Object.keys(project.agents ?? {})) {
    const title = agentTitle(project, agent)
    if (title !== plainAgentTitle(agent)) titles[agent] = title
    for (const [name, tool] of Object.entries(behaviourOf(project, agent)?.tools ?? {})) {
      const title = toolTitle(project, name, tool)
      if (title !== plainToolTitle(name)) titles[`${agent}.${name}`] = title
    }
  }
  return titles
}

/** Gives a span its `title`, and an approval the titles of the agents above it too. */
export function entitle(state: RunState, span: Span, titles: RunTitles): void {
  const ofAgent = (name: string) => own(titles, name) ?? plainAgentTitle(name)
  if (span.kind === 'model') return
  if (span.kind === 'approval') span.agentTitles = span.agentPath.map(ofAgent)
  span.title =
    span.kind === 'agent'
      ? ofAgent(span.name)
      : (own(titles, `${nearestAgent(state, span.id)?.name}.${span.name}`) ?? plainToolTitle(span.name))
}

/** What screens call a span's agent, tool or model. */
export const titleOf = (span: Span): string => span.title ?? span.name
