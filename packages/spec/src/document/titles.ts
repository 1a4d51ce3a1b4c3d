import { own } from '../own.ts'
import type { Tool } from '../tools/index.ts'
import type { Project } from './project.ts'
import { behaviourOf, type Owner } from './resolve-agent.ts'

// What screens call things. A title is for people and need not be unique; a name is for files and models.

const ACRONYMS = new Set('a2a ai api crm csv cto erp faq hr http id json mcp pdf qa sms sql sqs url'.split(' '))

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/([A-Z])([A-Z][a-z])/g, '$1 $2')
    .replace(/([a-z]{3})(\d+)$/, '$1 $2')
    .split(/[\s_-]+/)
    .filter(Boolean)
    .map((word) =>
      ACRONYMS.has(word.toLowerCase()) || /^[A-Z\d]{2,}$/.test(word) ? word.toUpperCase() : word.toLowerCase(),
    )

const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)

/** `searchHelpCentre` as "Search help centre". */
export const nameInWords = (name: string): string => capitalize(wordsOf(name).join(' '))

const nameAsTitle = (name: string) => wordsOf(name).map(capitalize).join(' ')

/** A role that is a whole sentence, or has a placeholder, is written for the model and makes a poor title. */
function roleAsTitle(role = ''): string | undefined {
  const title = role.trim()
  return title && title.length <= 48 && !/\n|\{\{|^you are /i.test(title) ? title : undefined
}

/** An agent's role, or else its name in words. Instances of one definition share a role, so several go by their names. */
export function agentTitle(project: Project, name: string): string {
  const agent = own(project.agents, name)
  const isOneOfMany =
    agent?.kind === 'instance' &&
    Object.values(project.agents ?? {}).some(
      (other) => other !== agent && other.kind === 'instance' && other.definition === agent.definition,
    )
  return (!isOneOfMany && roleAsTitle(behaviourOf(project, name)?.role)) || nameAsTitle(name)
}

export const ownerTitle = (project: Project, { section, name }: Owner): string =>
  section === 'agents'
    ? agentTitle(project, name)
    : (roleAsTitle(own(project.definitions, name)?.role) ?? nameAsTitle(name))

/** A tool's name in words. One that is only named after the agent that it calls says what it does: "Ask Returns Specialist". */
export function toolTitle(project: Project, name: string, tool?: Tool): string {
  const target = tool && 'agent' in tool ? tool.agent : undefined
  if (target && name === `${target}Tool`) return `Ask ${agentTitle(project, target)}`
  if (target && name === `to${capitalize(target)}`) return `Hand off to ${agentTitle(project, target)}`
  return nameInWords(name.replace(/(?<=[a-z\d])Tool$/, ''))
}
