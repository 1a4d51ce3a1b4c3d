import { BatonError, isRecord, own, type Project, projectSchema } from '@baton/spec'
import type { Conflict } from './merge-documents.ts'

/** Writes this tab's side of a conflict into a draft. Throws if the field no longer has a place there. */
export function restoreValue(draft: Project, { path, mine }: Conflict): void {
  let parent: Record<string, unknown> = draft
  for (const key of path.slice(0, -1)) {
    if (!isRecord(own(parent, key))) {
      if (mine === undefined) return
      parent[key] = {}
    }
    parent = parent[key] as Record<string, unknown>
  }
  const key = path.at(-1) ?? ''
  if (mine === undefined) delete parent[key]
  else parent[key] = mine
  if (projectSchema.safeParse(draft).success) return
  throw new BatonError('no-place', 'What this value belonged to has been removed. Copy the value if you still need it.')
}
