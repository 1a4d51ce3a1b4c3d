import { newNoteName, own, type Position, removeNote, writeNote } from '@baton/spec'
import { editDocument, getDocument, refuseIfReadOnly } from '../../editor/document/document-store.ts'
import { cardRect, getCards, selectCards } from './canvas-store.ts'
import { freeSpot } from './graph/free-spot.ts'
import { CARD_SIZES, type Rect } from './graph/graph.ts'
import { editCard, keepView } from './view-store.ts'

/** Adding a note and writing it are one undo step. */
const writing = (name: string) => ({ mergeKey: `note ${name}` })

/** Adds a note, ready to be written. */
export function addNote(position: Position): void {
  if (refuseIfReadOnly()) return
  const name = newNoteName(getDocument())
  keepView()
  editDocument('Add note', (draft) => writeNote(draft, name, '', position), writing(name))
  selectCards(({ id }) => id === `notes.${name}`)
  editCard(`notes.${name}`)
}

export function addNoteInView(view: Rect): void {
  const size = CARD_SIZES.note
  const middle = { x: view.x + (view.width - size.width) / 2, y: view.y + (view.height - size.height) / 2 }
  addNote(freeSpot({ ...middle, ...size }, getCards().map(cardRect)))
}

export const typeNote = (name: string, text: string): void =>
  editDocument('Write note', (draft) => writeNote(draft, name, text), writing(name))

/** A note that is left empty goes away. */
export function finishNote(name: string): void {
  editCard(undefined)
  if (own(getDocument().notes, name)?.text.trim() !== '') return
  editDocument('Delete note', (draft) => removeNote(draft, name), writing(name))
}
