import { behaviourOf, linksOf, own, type Project } from '@baton/spec'

/** Whether the answer may be JSON, from this agent, one that it hands off to or a last stage. No words may go before that. */
export function mayAnswerTyped(project: Project, start: string): boolean {
  const answering = new Set([start])
  for (const name of answering) {
    const agent = own(project.agents, name)
    const lastStage = agent?.kind === 'sequence' ? agent.stages.at(-1) : undefined
    if (lastStage?.forEach || behaviourOf(project, name)?.responseType) return true
    if (lastStage) answering.add(lastStage.agent)
    for (const { kind, to } of linksOf(project, name)) if (kind === 'handoff') answering.add(to)
  }
  return false
}
