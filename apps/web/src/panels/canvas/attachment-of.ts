import { behaviourOf, type Owner, own, ownerOf, type Project } from '@baton/spec'

/** What holds a new link from this agent. Undefined for an instance whose definition is missing. */
export const attachmentOf = (project: Project, agent: string): Owner | undefined =>
  behaviourOf(project, agent) || own(project.agents, agent)?.kind === 'sequence' ? ownerOf(project, agent) : undefined
