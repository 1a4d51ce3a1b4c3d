import { BatonError } from '../baton-error.ts'
import { type Project, projectSchema } from '../document/project.ts'
import { isResourceSection } from '../document/resource-kinds.ts'
import { removeAgent } from '../edits/agent-edits.ts'
import { removeDefinition } from '../edits/definition-edits.ts'
import { removeResource } from '../edits/resource-edits.ts'
import { isRecord, valueAt } from '../own.ts'
import type { Conflict } from './conflict.ts'
import { renameIn } from './name-scopes.ts'

/** An entry goes as when a user deletes it, so that nothing is left that names it. */
function remove(draft: Project, path: string[]): void {
  const [section, name = ''] = path
  const parent = valueAt(draft, path.slice(0, -1))
  if (!isRecord(parent) || valueAt(draft, path) === undefined) return
  if (path.length === 2 && section === 'agents') removeAgent(draft, name)
  else if (path.length === 2 && section === 'definitions') removeDefinition(draft, name)
  else if (path.length === 2 && isResourceSection(section)) removeResource(draft, section, name)
  else delete parent[path.at(-1) ?? '']
}

function write(draft: Project, path: string[], value: unknown): void {
  const hasEntry = path.length <= 2 || valueAt(draft, path.slice(0, 2)) !== undefined
  let parent: Record<string, unknown> = draft
  for (const step of path.slice(0, -1)) {
    if (!isRecord(valueAt(parent, [step]))) parent[step] = {}
    parent = parent[step] as Record<string, unknown>
  }
  parent[path.at(-1) ?? ''] = value
  if (hasEntry && projectSchema.safeParse(draft).success) return
  throw new BatonError('no-place', 'What this value belonged to has been removed. Copy the value if you still need it.')
}

/** Writes this tab's side of a conflict into a draft. Throws if the field no longer has a place there. */
export function restoreValue(draft: Project, { path, mine, isName }: Conflict): void {
  if (isName) renameIn(draft, path.slice(0, -1), path.at(-1) ?? '', String(mine))
  else if (mine === undefined) remove(draft, path)
  else write(draft, path, mine)
}
