import { FORMAT, type LayoutSection, own, type Position, type Project, setPosition, writeJson } from '@baton/spec'
import { errorMessage } from '../../base/api/error-message.ts'
import { toast } from '../../base/ui/toast.tsx'
import { getDocument } from '../../editor/document/document-store.ts'
import { copyFragment, type Entries, pasteFragment } from '../../editor/document/fragments.ts'
import { deleteWithUndo } from '../../editor/edits/delete-with-undo.ts'
import { describeSelections } from '../../editor/edits/remove-selections.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { type Selection, selectionAt, selectionPath } from '../../editor/view/selection.ts'
import { cardRect, getCards, selectCards, selectedCards } from './canvas-store.ts'
import { freeOffset } from './graph/free-spot.ts'
import { boundsOf, type Rect, rectOf } from './graph/graph.ts'
import { layoutKey } from './graph/placement.ts'

export interface EditContext {
  /** What the Inspector shows. */
  selection: Selection | undefined
  /** Whether cards stand where the document's layout puts them. */
  isOverview: boolean
  visibleArea(): Rect
  select(selection: Selection | undefined): void
}

const COPYABLE = ['agent', 'definition', 'trigger'] as const
const PROJECT_TEXT = /(^|[{,])\s*"?format"?\s*:/m

const isCopyable = ({ kind }: Selection) => COPYABLE.some((copyable) => copyable === kind)

function selectionsOf(entries: Entries): Selection[] {
  return COPYABLE.flatMap((kind) => entries[`${kind}s`].map((name) => ({ kind, name })))
}

function layoutOnScreen(): Project['layout'] {
  const holder: Project = { format: FORMAT, name: 'layout' }
  for (const node of getCards()) {
    const key = layoutKey(node)
    if (key) setPosition(holder, key.section, key.name, node.position)
  }
  return holder.layout
}

/** Keeps the fragment's own arrangement: next to where it came from if that is in view, else in the view's middle. */
function arrange({ layout }: Project, view: Rect) {
  const rects = (['agent', 'trigger'] as const).flatMap((type) =>
    Object.values(layout?.[`${type}s`] ?? {}).map((position) => rectOf({ type }, position)),
  )
  const group = boundsOf(rects)
  const isInView =
    group.x >= view.x && group.y >= view.y && group.x < view.x + view.width && group.y < view.y + view.height
  const middle = { x: view.x + (view.width - group.width) / 2, y: view.y + (view.height - group.height) / 2 }
  const offset = freeOffset(group, isInView ? group : middle, getCards().map(cardRect))
  return (section: LayoutSection, name: string): Position | undefined => {
    const position = own(layout?.[section], name)
    return position && { x: position.x + offset.x, y: position.y + offset.y }
  }
}

/** Copy, paste, duplicate and delete. They act on the selected cards, or else on what the Inspector shows. */
export function editActions({ selection, isOverview, visibleArea, select }: EditContext) {
  function selections(): Selection[] {
    const paths = new Set(selectedCards().map((node) => node.select))
    const cards = [...paths].flatMap((path) => selectionAt(path) ?? [])
    return cards.length > 0 || !selection ? cards : [selection]
  }

  function fragment(): Project | undefined {
    const copyable = selections().filter(isCopyable)
    if (copyable.length === 0) return undefined
    const names = (wanted: string) => copyable.filter(({ kind }) => kind === wanted).map(({ name }) => name)
    const entries = { agents: names('agent'), definitions: names('definition'), triggers: names('trigger') }
    return copyFragment(getDocument(), entries, isOverview ? layoutOnScreen() : undefined)
  }

  function insert(label: string, done: string, piece: Project): void {
    const project = getDocument()
    const place = isOverview ? arrange(piece, visibleArea()) : undefined
    let added: Selection[] = []
    tryEdit(label, (draft) => {
      added = selectionsOf(pasteFragment(draft, project, piece, place))
    })
    if (getDocument() === project) return
    const paths = new Set(added.map(selectionPath))
    selectCards((node) => paths.has(node.select ?? ''))
    select(added[0])
    toast.success(`${done} ${describeSelections(added)}.`)
  }

  /** The text for the clipboard: a project of its own, which can also be imported as a file. */
  function copy(): string | undefined {
    const piece = fragment()
    if (!piece) return undefined
    toast.success(`Copied ${describeSelections(selections().filter(isCopyable))}.`)
    return writeJson(piece, 2)
  }

  async function paste(text: string): Promise<void> {
    if (!PROJECT_TEXT.test(text))
      return void toast.info('The clipboard holds no agents or triggers. Copy some cards first.')
    try {
      const { parseProject } = await import('../../editor/document/project-text.ts')
      insert('Paste', 'Pasted', parseProject(text).project)
    } catch (error) {
      toast.error('This could not be pasted.', { description: errorMessage(error) })
    }
  }

  const clipboardRefused = (keys: string) => () =>
    toast.error(`The browser did not allow this. Use its own ${keys} shortcut.`)

  return {
    copy,
    paste,
    hasSelection: () => selections().length > 0,
    canCopy: () => selections().some(isCopyable),
    copyToClipboard(): void {
      const text = copy()
      if (text) navigator.clipboard.writeText(text).catch(clipboardRefused('Copy'))
    },
    pasteFromClipboard: () => void navigator.clipboard.readText().then(paste, clipboardRefused('Paste')),
    selectAll: () => selectCards(() => true),
    duplicate(): void {
      const piece = fragment()
      if (piece) insert('Duplicate', 'Added', piece)
    },
    removeCopied: () => void deleteWithUndo(selections().filter(isCopyable)),
    remove: () => void deleteWithUndo(selections()),
  }
}
