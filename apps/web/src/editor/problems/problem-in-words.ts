import {
  agentTitle,
  behaviourOf,
  nameInWords,
  own,
  ownerTitle,
  type Problem,
  type Project,
  toolTitle,
} from '@baton/spec'

/** A position in a list is counted from 1. */
const keyInWords = (key: string) => (/^\d+$/.test(key) ? String(Number(key) + 1) : nameInWords(key))

/** The tools of the agent or definition that a path leads into. */
function toolsAt(project: Project, path: string) {
  const [section, name = ''] = path.split('.')
  if (section === 'definitions') return own(project.definitions, name)?.tools
  return section === 'agents' ? behaviourOf(project, name)?.tools : undefined
}

function partsOf(project: Project, path: string): string[] {
  const [section = '', name, ...below] = path.split('.')
  if (name === undefined) return [nameInWords(section) || 'Project']
  if (section === 'knowledge' && below[0] === 'files' && below[1]) return [nameInWords(name), below.slice(1).join('.')]
  if (section !== 'agents' && section !== 'definitions') return [section, name, ...below].map(keyInWords)
  const title = ownerTitle(project, { section, name })
  const [key, tool, ...fields] = below
  if (key !== 'tools' || !tool) return [title, ...below.map(keyInWords)]
  return [title, toolTitle(project, tool, own(toolsAt(project, path), tool)), ...fields.map(keyInWords)]
}

/** `agents.returns.tools.refundOrder.approval` as "Returns Specialist › Refund order › Approval". */
export const placeInWords = (project: Project, path: string): string => partsOf(project, path).join(' › ')

/**
 * A problem's message with agents and tools under their titles. A name that could be a plain word is taken for one,
 * unless the message begins with what it is about. Quoted text stays as it is, since it is what somebody typed.
 */
export function messageInWords(project: Project, { path, message }: Problem): string {
  const [, owner, , ownTool] = path.split('.')
  return message.replace(/"[^"]*"|[\w-]+(?:\.\w+)*/g, (word, offset: number) => {
    if (!/[a-z][A-Z]/.test(word) && !(offset === 0 && (word === owner || word === ownTool))) return word
    if (own(project.agents, word)) return agentTitle(project, word)
    const tool = own(toolsAt(project, path), word)
    return tool ? `"${toolTitle(project, word, tool)}"` : word
  })
}
