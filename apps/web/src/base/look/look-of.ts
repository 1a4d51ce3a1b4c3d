import { type AgentColor, type AgentIcon, type Owner, own, ownerTitle, type Project } from '@baton/spec'

export interface Look {
  icon: AgentIcon
  color: AgentColor
}

/** The first whose words begin a word of an agent's title is its icon, until the user picks one. */
const ICON_WORDS: [AgentIcon, string][] = [
  ['undo', 'return|refund|exchange'],
  ['truck', 'ship|deliver|logistic|parcel'],
  ['receipt', 'bill|invoic|payment|financ'],
  ['cart', 'order|sale|shop|product'],
  ['route', 'rout|triag|dispatch'],
  ['headset', 'support|desk|helpdesk|customer|service'],
  ['search', 'research|search|investigat'],
  ['database', 'sql|database'],
  ['chart', 'analy|report|data'],
  ['code', 'python|code|coding|develop|program'],
  ['wrench', 'engineer|repair|warrant'],
  ['pen', 'writ|edit|draft|summar'],
  ['check', 'review|check|qa'],
  ['shield', 'secur|fraud|risk|complian'],
  ['scale', 'legal|policy|judge'],
  ['languages', 'translat'],
  ['mail', 'mail|email'],
  ['calendar', 'schedul|calendar|booking'],
  ['megaphone', 'market|social'],
  ['book', 'knowledge|faq|docs'],
  ['briefcase', 'lead|director|manager|orchestrat'],
]

const iconFor = (title: string): AgentIcon =>
  ICON_WORDS.find(([, words]) => new RegExp(`\\b(${words})`, 'i').test(title))?.[0] ?? 'bot'

/** A colour follows from the icon, and not from an agent's place, so that it stays as others come and go. */
const COLOR_OF_ICON: Partial<Record<AgentIcon, AgentColor>> = {
  undo: 'orange',
  truck: 'teal',
  receipt: 'green',
  cart: 'pink',
  user: 'blue',
  route: 'purple',
  search: 'teal',
  database: 'orange',
  chart: 'blue',
  code: 'green',
  wrench: 'teal',
  pen: 'pink',
  check: 'green',
  shield: 'slate',
  scale: 'purple',
  languages: 'blue',
  mail: 'orange',
  calendar: 'purple',
  megaphone: 'pink',
  book: 'purple',
  list: 'slate',
}

/** An agent's or a definition's icon and colour: its own, its definition's, or those that suit its title. */
export function lookOf(project: Project, owner: Owner): Look {
  const agent = owner.section === 'agents' ? own(project.agents, owner.name) : undefined
  const definition = own(project.definitions, agent?.kind === 'instance' ? agent.definition : agent ? '' : owner.name)
  const suited = agent?.kind === 'sequence' ? 'list' : iconFor(ownerTitle(project, owner))
  return {
    icon: agent?.icon ?? definition?.icon ?? suited,
    color: agent?.color ?? definition?.color ?? COLOR_OF_ICON[suited] ?? 'indigo',
  }
}
