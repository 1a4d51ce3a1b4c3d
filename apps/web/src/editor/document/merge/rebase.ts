import { isRecord, own, type Project, sameData } from '@baton/spec'
import type { Conflict } from '../conflict.ts'
import { joinConflicts, type Leftover, UNCHANGED, type UnsavedWork } from '../unsaved-work.ts'
import { mergeDocuments } from './merge-documents.ts'

/** Puts unsaved work on top of what the server has now. */
export function rebase(work: UnsavedWork, stored: Project): { document: Project; conflicts: Conflict[] } {
  // If the unanswered save did arrive, its values are this tab's own and must not count as somebody else's.
  const replay = work.sent && mergeDocuments(work.base, work.sent, stored)
  const arrived = replay?.conflicts.length === 0 && sameData(replay.document, stored)
  const { document, conflicts } = mergeDocuments((arrived && work.sent) || work.base, work.document, stored)
  return { document, conflicts: joinConflicts(work.conflicts, conflicts) }
}

function fillMarks(value: unknown, source: unknown, depth: number): unknown {
  if (value === UNCHANGED) return source
  if (depth === 0 || !isRecord(value)) return value
  const entries = Object.entries(value).flatMap(([key, child]) => {
    const filled = fillMarks(child, isRecord(source) ? own(source, key) : undefined, depth - 1)
    return filled === undefined ? [] : [[key, filled]]
  })
  return Object.fromEntries(entries)
}

/** The same for work from the journal. Where its base was not kept, what it did not touch is taken to be as it is now. */
export function rebaseLeftover({ abridged, base }: Leftover, stored: Project) {
  const whole = (document: Project) => fillMarks(document, base ?? stored, 2) as Project
  const { sent, document } = abridged
  return rebase(
    { ...abridged, base: whole(abridged.base), sent: sent && whole(sent), document: whole(document) },
    stored,
  )
}
