import { BatonError } from '../baton-error.ts'
import { didYouMean } from '../checks/did-you-mean.ts'
import { type Project, projectSchema } from '../document/project.ts'
import { isRecord, valueAt } from '../own.ts'

const NOUNS: Record<string, string> = {
  agents: 'agent',
  definitions: 'definition',
  variables: 'variable',
  connections: 'connection',
  functions: 'function',
  knowledge: 'knowledge base',
  guardrails: 'guardrail',
  triggers: 'trigger',
  tests: 'test',
  notes: 'note',
  'agents.tools': 'tool',
  'definitions.tools': 'tool',
  'definitions.params': 'parameter',
  'connections.operations': 'operation',
}

export const wrongChange = (message: string) => new BatonError('invalid-change', message)

/** What the entry at `path` is called, if its last key is a name that a user has chosen. */
export function nounAt(path: string[]): string | undefined {
  const key = path.length === 4 ? `${path[0]}.${path[2]}` : path.length === 2 && path[0]
  return key && Object.hasOwn(NOUNS, key) ? NOUNS[key] : undefined
}

/** Reads `agents.desk.role`, and the `turns[0]` and `/agents/desk` that models also write. */
export function parsePath(text: string): string[] {
  const path = text.split(/[./[\]]/).flatMap((key) => key.trim() || [])
  const sections = Object.keys(projectSchema.shape)
  if (path[0] !== undefined && !sections.includes(path[0])) {
    const remedy = didYouMean(path[0], sections, 'It starts with a key of the project, as in agents.desk.instructions.')
    throw wrongChange(`"${text}" is not a path. ${remedy}`)
  }
  return path
}

/** Throws unless every name along the path is there, so that a typing mistake adds no second entry. */
export function assertNamesExist(project: Project, path: string[]): void {
  for (const [index, name] of path.entries()) {
    const place = path.slice(0, index + 1)
    const noun = nounAt(place)
    if (!noun || valueAt(project, place) !== undefined) continue
    const siblings = valueAt(project, place.slice(0, -1))
    const names = isRecord(siblings) ? Object.keys(siblings) : []
    const known = names.length > 0 ? `There are: ${names.slice(0, 30).join(', ')}.` : 'There is none yet.'
    const remedy = didYouMean(name, names, `${known} To add one, set ${place.join('.')} as a whole.`)
    throw wrongChange(`There is no ${noun} named "${name}". ${remedy}`)
  }
}
