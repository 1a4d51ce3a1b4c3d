import {
  behaviourOf,
  nameInWords,
  own,
  ownerOf,
  ownerTitle,
  type Path,
  type Project,
  sameData,
  type Tool,
  toolKind,
  toolTitle,
  valueAt,
} from '@baton/spec'
import { type FieldEdit, withEdits } from '@baton/spec/building'

const WORDING =
  /^(agents|definitions)\/[^/]+\/(instructions(\/\d+\/text)?|tools\/[^/]+(\/include\/[^/]+)?\/description)$/
const MODEL = /^agents\/[^/]+\/model$/

export const keyOf = (path: Path): string => path.map(encodeURIComponent).join('/')

const isWording = (path: Path): boolean => WORDING.test(keyOf(path))

/** An agent's instructions, or each of their blocks. A block's condition is no part of its text. */
export function instructionPaths(project: Project, agent: string): Path[] {
  const behaviour = behaviourOf(project, agent)
  if (!behaviour) return []
  const { section, name } = ownerOf(project, agent)
  const path = [section, name, 'instructions']
  return Array.isArray(behaviour.instructions) ? behaviour.instructions.map((_, at) => [...path, at, 'text']) : [path]
}

/** A member's own description takes the place of its server's, so one that has none is steered by its tool's. */
export function descriptionPath(project: Project, agent: string, tool: string, member?: string): Path[] {
  if (!own(behaviourOf(project, agent)?.tools, tool)) return []
  const { section, name } = ownerOf(project, agent)
  const ofMember = [section, name, 'tools', tool, 'include', member ?? '', 'description']
  return [valueAt(project, ofMember) ? ofMember : [section, name, 'tools', tool, 'description']]
}

/** The text at a path as a model gets it, and what it is called. */
export function wordingAt(project: Project, path: Path) {
  const [section, name, , toolName, , member] = path.map(String)
  const owner = ownerTitle(project, { section: section as 'agents', name: name ?? '' })
  const written = String(valueAt(project, path) ?? '')
  if (path[2] !== 'tools') return { text: written, owner, title: `Instructions of ${owner}` }
  const tool = valueAt(project, path.slice(0, 4)) as Tool
  const kind = toolKind(tool)
  return {
    text: written || (kind.members ? '' : kind.defaultDescription(tool, project)),
    owner,
    title: `Description of ${member ? nameInWords(member) : toolTitle(project, toolName ?? '', tool)}`,
    tool: { name: member ?? toolName ?? '', agent: 'agent' in tool && kind.link ? tool.agent : undefined },
  }
}

/** The project with the edits. Throws if they would change anything but wording or, with `ofModels`, agents' models. */
export function changed(project: Project, edits: FieldEdit[], ofModels: boolean): Project {
  const isAllowed = ({ path, value }: FieldEdit) =>
    ofModels ? MODEL.test(keyOf(path)) : isWording(path) && typeof value === 'string' && isText(project, path)
  const result = withEdits(project, edits)
  const blanks = edits.map(({ path }) => ({ path, value: undefined }))
  if (edits.every(isAllowed) && sameData(withEdits(project, blanks), withEdits(result, blanks))) return result
  throw new Error('Improve has changed something that it may not change.')
}

const isText = (project: Project, path: Path) => typeof (valueAt(project, path) ?? '') === 'string'
