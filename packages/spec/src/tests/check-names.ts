import type { Project } from '../document/project.ts'
import { agentTitle, toolTitle } from '../document/titles.ts'
import { toolsOfProject } from '../tools/call-settings.ts'
import type { Check } from './test-result.ts'

/** What a check's texts call a tool and an agent. */
export interface Naming {
  tool(name: string): string
  agent(name: string): string
}

export const BY_NAME: Naming = { tool: (name) => name, agent: (name) => name }

/** Makes checks with names, as files and models know them, and gives each its texts with titles too. */
export function withTitles(project: Project, check: (naming: Naming) => Check[]): Check[] {
  const toolOf = (wanted: string) => [...toolsOfProject(project)].find(({ name }) => name === wanted)?.tool
  const titled = check({
    tool: (name) => `“${toolTitle(project, name, toolOf(name))}”`,
    agent: (name) => agentTitle(project, name),
  })
  return check(BY_NAME).map((named, index) => {
    const { expected, actual } = titled[index] ?? named
    return expected === named.expected && actual === named.actual ? named : { ...named, titled: { expected, actual } }
  })
}
