import {
  type EntryName,
  isResourceSection,
  type LayoutSection,
  nameInWords,
  own,
  ownerTitle,
  type Project,
  parseProject,
  pinnedFiles,
  resourceKind,
  setPosition,
} from '@baton/spec'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { focusHome } from '../../base/ui/return-focus.ts'
import { toast } from '../../base/ui/toast.tsx'
import { flushDocument, getDocument, useDocumentStore } from '../../editor/document/document-store.ts'
import { type Fragment, fragmentOf, type Piece, pieceAt, pieceKey } from '../../editor/document/fragments.ts'
import { type Pasted, pasteFragment } from '../../editor/document/fragments-paste.ts'
import { deleteWithUndo } from '../../editor/edits/delete-with-undo.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { type Selection, selectionAt, selectionExists } from '../../editor/view/selection.ts'
import { cardRect, getCards, selectCards, selectedCards } from './canvas-store.ts'
import { freeOffset } from './graph/free-spot.ts'
import { boundsOf, type Rect, rectOf } from './graph/graph.ts'

export interface PasteTarget {
  /** Whether cards stand where the document's layout puts them. */
  isOverview: boolean
  visibleArea(): Rect
  select(selection: Selection | undefined): void
}

const PROJECT_TEXT = /(^|[{,])\s*"?format"?\s*:/m
const MAX_NAMED = 4
const CARD_TYPES = { agents: 'agent', triggers: 'trigger', notes: 'note' } as const

const nounOf = ({ section }: Piece) => (isResourceSection(section) ? resourceKind(section).noun : section.slice(0, -1))

function titleOf(project: Project, { section, name }: Piece): string {
  if (section === 'agents' || section === 'definitions') return ownerTitle(project, { section, name })
  return section === 'notes' ? 'a note' : nameInWords(name)
}

/** A few pieces by their titles, and more by their number. */
function describe(project: Project, pieces: Piece[], maxNamed = 1): string {
  const nouns = pieces.map(nounOf)
  const parts =
    pieces.length <= maxNamed
      ? pieces.map((piece) => titleOf(project, piece))
      : [...new Set(nouns)].map((noun) => countOf(nouns.filter((each) => each === noun).length, noun))
  return new Intl.ListFormat('en-GB').format(parts)
}

/** Keeps the cards' own arrangement: next to where they came from if that is in view, else in the view's middle. */
function arrange(draft: Project, { layout }: Project, pasted: Pasted[], view: Rect): void {
  const cards = pasted.flatMap(({ name, nameInFragment, ...piece }) => {
    const section = piece.section as LayoutSection
    const position = own(layout?.[section], nameInFragment)
    return position ? { section, name, rect: rectOf({ type: CARD_TYPES[section] }, position) } : []
  })
  const group = boundsOf(cards.map(({ rect }) => rect))
  const isInView =
    group.x >= view.x && group.y >= view.y && group.x < view.x + view.width && group.y < view.y + view.height
  const middle = { x: view.x + (view.width - group.width) / 2, y: view.y + (view.height - group.height) / 2 }
  const offset = freeOffset(group, isInView ? group : middle, getCards().map(cardRect))
  for (const { section, name, rect } of cards)
    setPosition(draft, section, name, { x: rect.x + offset.x, y: rect.y + offset.y })
}

/** The clipboard holds only the hashes of a knowledge base's files, and the server says which this project may use. */
async function warnOfMissingFiles(projectId: string, bases: string[]): Promise<void> {
  await flushDocument()
  const { missingFiles } = await trpcClient.grants.supplies.query({ projectId })
  const missing = pinnedFiles(getDocument()).filter(
    ({ folder, sha256 }) => bases.includes(folder) && missingFiles.includes(sha256),
  )
  if (missing.length === 0) return
  const lacking = [...new Set(missing.map(({ folder }) => nameInWords(folder)))].join(', ')
  toast.warning(`${countOf(missing.length, 'file')} of ${lacking} did not come along.`, {
    description: 'This project cannot use the other one’s files. Open the knowledge base, and upload them again.',
  })
}

export function insert(label: 'Paste' | 'Duplicate', fragment: Fragment, canvas: PasteTarget): void {
  const { document: project, projectId, renames } = useDocumentStore.getState()
  const isHome = fragment.origin === projectId
  const nameNow = ({ section, name }: EntryName) => renames.follow(section, project[section], name)
  let pasted: Pasted[] = []
  const isMade = tryEdit(label, (draft) => {
    pasted = pasteFragment(draft, project, fragment, isHome ? nameNow : undefined)
    if (canvas.isOverview) arrange(draft, fragment.project, pasted, canvas.visibleArea())
  })
  if (!isMade) return
  const chosen = pasted.filter(({ isChosen }) => isChosen)
  const needed = pasted.filter(({ isChosen }) => !isChosen)
  if (!chosen[0]) return void toast.info('There is nothing in the clipboard that this project lacks.')

  const keys = new Set(pasted.map(pieceKey))
  selectCards((node) => keys.has(node.select ?? ''))
  // As after a box is drawn round them, several cards have no form.
  const isGroup = chosen.length > 1 && selectedCards().length > 1
  canvas.select(
    isGroup ? undefined : selectionAt(pieceKey(chosen.find(({ section }) => section === 'agents') ?? chosen[0])),
  )
  toast.success(`${label === 'Paste' ? 'Pasted' : 'Duplicated'} ${describe(getDocument(), chosen)}.`, {
    description:
      needed.length > 0 &&
      `${describe(getDocument(), needed, MAX_NAMED)} came along, as ${chosen.length > 1 ? 'they need' : 'it needs'} ${needed.length > 1 ? 'them' : 'it'}.`,
  })

  const bases = pasted.filter(({ section }) => section === 'knowledge').map(({ name }) => name)
  // If the server cannot be asked now, the list of problems names the files once it can.
  if (!isHome && bases.length > 0) warnOfMissingFiles(projectId, bases).catch(() => {})
}

export function pasteText(text: string, canvas: PasteTarget): void {
  if (!PROJECT_TEXT.test(text)) return void toast.info('The clipboard holds no cards. Copy some first.')
  try {
    insert('Paste', fragmentOf(text, parseProject(text).project), canvas)
  } catch (error) {
    toast.error('This could not be pasted.', { description: errorMessage(error) })
  }
}

export function announceCopy({ project, chosen }: Fragment): void {
  const pieces = chosen.flatMap((key) => pieceAt(key) ?? [])
  toast.success(`Copied ${describe(project, pieces)}.`)
}

/** Some may have gone while this waited for its code. */
export function deleteRemaining(doomed: Selection[]): void {
  // A card that goes would take the focus with it.
  if (document.activeElement?.closest('.react-flow')) focusHome()
  deleteWithUndo(doomed.filter((selection) => selectionExists(getDocument(), selection)))
}
