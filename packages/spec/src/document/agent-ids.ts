import { own } from '../own.ts'
import type { Project } from './project.ts'

/** What an agent's memory and figures are stored under. It outlasts a rename. */
export const agentIdOf = (project: Project, name: string): string => own(project.agents, name)?.id ?? name

export const agentNamesById = ({ agents = {} }: Pick<Project, 'agents'>): Map<string, string> =>
  new Map(Object.entries(agents).map(([name, { id = name }]) => [id, name]))
