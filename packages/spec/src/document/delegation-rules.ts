import type { Tool } from '../tools/index.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import type { Project } from './project.ts'

const HEADING = 'Delegate with these tools, and handle everything else yourself:'

const ADVICE = [
  'The agent that you call cannot see this conversation, so put every ID, value and detail in the task.',
  'A request may need several calls. Build your reply on what comes back; if a call fails, say what you could not do.',
]

const mentionOf = (tool: string) => `{{ tools.${tool} }}`

export const delegatingTools = (tools: Record<string, Tool> = {}): [string, Tool][] =>
  Object.entries(tools).filter(([, tool]) => toolKind(tool).link === 'delegation' && !tool.hidden)

/**
 * Adds a paragraph that tells an agent when and how to delegate. Where the instructions have one already, it only
 * gains the tools that it does not name yet: its wording may be the user's by now.
 */
export function withDelegationRules(instructions: string, tools: Record<string, Tool>, project: Project): string {
  const lines = instructions.split('\n')
  const rules = delegatingTools(tools)
    .filter(
      ([name]) =>
        !lines.includes(HEADING) ||
        !lines.some((line) => [name, mentionOf(name)].some((named) => line.startsWith(`- ${named}:`))),
    )
    .map(([name, tool]) => {
      const description = tool.description || toolKind(tool).defaultDescription(tool, project)
      return `- ${mentionOf(name)}: ${description.trim().replace(/\s+/g, ' ')}`
    })

  let end = lines.indexOf(HEADING) + 1
  if (end === 0) return [instructions.trimEnd(), [HEADING, ...rules, ...ADVICE].join('\n')].filter(Boolean).join('\n\n')
  while (lines[end]?.startsWith('- ')) end++
  return lines.toSpliced(end, 0, ...rules).join('\n')
}
