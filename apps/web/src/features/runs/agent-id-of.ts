import { own, type Project } from '@baton/spec'

/** What a run's log knows an agent by. It outlives a rename. */
export const agentIdOf = (project: Project, name: string): string => own(project.agents, name)?.id ?? name
