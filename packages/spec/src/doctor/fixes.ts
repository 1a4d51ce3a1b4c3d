import type { Project } from '../document/project.ts'
import { behaviourOf, ownerOf } from '../document/resolve-agent.ts'
import { writeJson } from '../json/json.ts'
import type { Fix } from './finding.ts'
import { chatAgents } from './team.ts'

/* The fixes that several rules offer. Each is undefined where it would not help. */

export const removeMemory = (project: Project, agent: string): Fix | undefined =>
  chatAgents(project).has(agent) ? undefined : { label: 'Remove its memory', path: ['agents', agent, 'memory'] }

export function addInstruction(project: Project, agent: string, text: string): Fix | undefined {
  const { section, name } = ownerOf(project, agent)
  const { instructions = '' } = behaviourOf(project, agent) ?? {}
  if (writeJson(instructions).includes(text)) return undefined
  const value = Array.isArray(instructions) ? [...instructions, { text }] : `${instructions.trimEnd()}\n${text}`.trim()
  return { label: 'Add this to its instructions', path: [section, name, 'instructions'], value }
}
