import {
  collectFragment,
  copyJson,
  ENTRY_SECTIONS,
  type EntryName,
  mergeFragment,
  newNoteName,
  type Project,
  sectionOf,
  writeNote,
} from '@baton/spec'
import { type Fragment, hasPiece, type Piece, pieceKey, piecesOf } from './fragments.ts'

export interface Pasted extends Piece {
  nameInFragment: string
  /** False for what came along because something chosen needs it. */
  isChosen: boolean
}

/**
 * Merges a fragment into `draft`, which was made from `project`, and returns what was added.
 *
 * What was chosen is always added, under a free name. What it needs is added only if the project lacks it. In the
 * project that it came from, `nameNow` gives an entry's present name, and that entry is used even if it has changed.
 * Any other project's entry is used only if it is the same in name and content.
 */
export function pasteFragment(
  draft: Project,
  project: Project,
  fragment: Fragment,
  nameNow?: (entry: EntryName) => string,
): Pasted[] {
  const chosen = new Set(fragment.chosen)
  const isChosen = (piece: Piece) => chosen.has(pieceKey(piece))
  const isStillHere = (entry: EntryName) => nameNow?.(entry) === entry.name && hasPiece(project, entry)
  const roots = piecesOf(fragment.project).flatMap(({ section, name }) =>
    section !== 'notes' && isChosen({ section, name }) ? { section, name } : [],
  )
  // Without the entry that hides it, a reference would be taken for one to the built-in.
  const needed = copyJson(collectFragment(fragment.project, roots, (entry) => entry.isBuiltIn || !isStillHere(entry)))

  // An id leads to what is stored for an entry in its own project. Only one that was cut from there gets that back.
  for (const section of ENTRY_SECTIONS) {
    for (const [name, entry] of Object.entries(sectionOf(needed, section))) {
      if (!nameNow || hasPiece(project, { section, name: nameNow({ section, name }) })) delete entry.id
    }
  }

  const merged = mergeFragment(draft, project, needed, (entry) => {
    // Of a project's file, nobody chose the parts, so its shared ones are not doubled.
    const isShared = fragment.origin === undefined && entry.section !== 'agents' && entry.section !== 'triggers'
    if (isChosen(entry) && !isShared) return undefined
    return nameNow ? { name: nameNow(entry), use: 'keep' } : { name: entry.name, use: 'share' }
  })
  const pasted: Pasted[] = merged
    .filter(({ use }) => use === 'add')
    .map(({ section, name, nameInFragment }) => ({
      section,
      name,
      nameInFragment,
      isChosen: isChosen({ section, name: nameInFragment }),
    }))

  for (const [nameInFragment, note] of Object.entries(fragment.project.notes ?? {})) {
    const name = newNoteName(draft)
    writeNote(draft, name, note.text)
    pasted.push({ section: 'notes', name, nameInFragment, isChosen: true })
  }
  return pasted
}
