import { behaviourOf, own, setStages } from '@baton/spec'
import { useReactFlow } from '@xyflow/react'
import {
  Bot,
  ChevronsLeft,
  ChevronsRight,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Keyboard,
  type LucideIcon,
  Maximize2,
  MessageSquare,
  Network,
  Pencil,
  Scan,
  SlidersHorizontal,
  SquareDashed,
  StickyNote,
  Trash2,
  Wrench,
  Zap,
} from 'lucide-react'
import { MOD_KEY } from '../../base/ui/keyboard.ts'
import { getDocument, useIsReadOnly } from '../../editor/document/document-store.ts'
import { deleteWithUndo } from '../../editor/edits/delete-with-undo.ts'
import { offerUndo } from '../../editor/edits/offer-undo.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { useSubject } from '../../editor/view/canvas-subject.ts'
import { chatWith } from '../../editor/view/chat-target.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { selectionAt } from '../../editor/view/selection.ts'
import { openShortcutsSheet } from '../../editor/view/shortcuts-sheet.ts'
import { cardRect, selectedCards } from './canvas-store.ts'
import { agentOfCard, renameCard, useOpenCard } from './card-commands.ts'
import { setFolded } from './folding.ts'
import { attachmentOf } from './graph/connection.ts'
import type { CardNode } from './graph/flow-elements.ts'
import { boundsOf } from './graph/graph.ts'
import { tidyCards } from './layout-edits.ts'
import { addNote } from './note-edits.ts'
import { useEditActions } from './use-edit-actions.ts'
import { isStagePath, useSelectPath } from './use-select-path.ts'
import { useViewportControl } from './use-viewport-control.ts'
import { keepView, type MenuRequest } from './view-store.ts'

interface Entry {
  label: string
  icon: LucideIcon
  keys?: string
  danger?: boolean
  /** Whether it changes the project, so that a viewer is not offered it. */
  edits?: boolean
  run(): void
}

type Groups = (Entry | false | undefined | '')[][]

const deleting = (label: string, run: () => void, keys?: string): Entry => ({
  label,
  icon: Trash2,
  keys,
  danger: true,
  edits: true,
  run,
})

function removeStage(path: string): void {
  const [, sequence = '', , index] = path.split('.')
  const agent = own(getDocument().agents, sequence)
  if (agent?.kind !== 'sequence') return
  const stages = agent.stages.toSpliced(Number(index), 1)
  if (tryEdit('Remove stage', (draft) => setStages(draft, sequence, stages)))
    offerUndo(`Removed stage ${Number(index) + 1}.`)
}

function addingTo(agent: string): Groups[number] {
  const project = getDocument()
  const owner = attachmentOf(project, agent)
  const hasTools = behaviourOf(project, agent) !== undefined
  return [
    owner && {
      label: hasTools ? 'Add Specialist' : 'Add Stage',
      icon: Bot,
      edits: true,
      run: () => openDialog(hasTools ? { type: 'add-agent', attachTo: owner } : { type: 'add-stage', sequence: agent }),
    },
    owner &&
      hasTools && { label: 'Add Tool', icon: Wrench, edits: true, run: () => openDialog({ type: 'add-tool', owner }) },
    { label: 'Add Trigger', icon: Zap, edits: true, run: () => openDialog({ type: 'add-trigger', agent }) },
  ]
}

function folding(card: CardNode<'agent'>): Entry | false {
  const { name, hidden, canFold = false } = card.data
  if (hidden) return { label: 'Unfold branch', icon: ChevronsRight, run: () => setFolded(name, false) }
  return canFold && { label: 'Fold branch', icon: ChevronsLeft, run: () => setFolded(name, true) }
}

/** What the right-click menu is called, and its entries in groups. */
export function useMenuEntries({ point, card: id, path }: MenuRequest): { label: string; groups: Entry[][] } {
  const actions = useEditActions()
  const openCard = useOpenCard()
  const viewport = useViewportControl()
  const selectPath = useSelectPath()
  const subject = useSubject()
  const isOverview = !subject
  const canEdit = !useIsReadOnly()
  const position = useReactFlow().screenToFlowPosition(point)

  const copying: Groups[number] = actions.canCopy()
    ? [
        { label: 'Copy', icon: Copy, keys: `${MOD_KEY} C`, run: actions.copyToClipboard },
        { label: 'Duplicate', icon: CopyPlus, keys: `${MOD_KEY} D`, edits: true, run: actions.duplicate },
      ]
    : []
  const removal = [deleting('Delete', actions.remove, 'Del')]
  const editing = (at: string): Entry => ({
    label: canEdit ? 'Edit' : 'Show details',
    icon: SlidersHorizontal,
    run: () => selectPath(at),
  })

  function forCanvas(): Groups {
    const adding = (label: string, icon: LucideIcon, type: 'add-agent' | 'add-trigger'): Entry => ({
      label,
      icon,
      edits: true,
      run() {
        keepView()
        openDialog({ type, position })
      },
    })
    function tidy(): void {
      tidyCards()
      viewport.fit()
    }
    return [
      !subject
        ? [
            adding('Add Agent', Bot, 'add-agent'),
            adding('Add Trigger', Zap, 'add-trigger'),
            { label: 'Add Note', icon: StickyNote, keys: 'N', edits: true, run: () => addNote(position) },
          ]
        : subject.section === 'agents'
          ? addingTo(subject.name)
          : [],
      [
        { label: 'Paste', icon: ClipboardPaste, keys: `${MOD_KEY} V`, edits: true, run: actions.pasteFromClipboard },
        { label: 'Select all', icon: SquareDashed, keys: `${MOD_KEY} A`, run: actions.selectAll },
      ],
      [
        { label: 'Fit', icon: Scan, keys: 'Shift 1', run: viewport.fit },
        isOverview && { label: 'Tidy', icon: Network, edits: true, run: tidy },
        { label: 'Keyboard shortcuts', icon: Keyboard, keys: '?', run: openShortcutsSheet },
      ],
    ]
  }

  function forCard(card: CardNode): Groups {
    if (card.type === 'note')
      return [
        [{ label: 'Edit', icon: Pencil, keys: 'Enter', edits: true, run: () => openCard(card) }],
        copying,
        removal,
      ]
    const agent = agentOfCard(card)
    return [
      [
        card.select && editing(card.select),
        { label: 'Rename', icon: Pencil, keys: 'F2', edits: true, run: () => renameCard(card) },
        card.type === 'agent' && {
          label: 'Open its canvas',
          icon: Maximize2,
          keys: 'Enter',
          run: () => openCard(card),
        },
        agent && { label: 'Chat with this agent', icon: MessageSquare, run: () => chatWith(agent) },
        card.type === 'agent' && folding(card),
      ],
      agent ? addingTo(agent) : [],
      copying,
      removal,
    ]
  }

  function forPath(at: string): Groups {
    const selection = selectionAt(at)
    if (isStagePath(at)) return [[editing(at)], [deleting('Remove stage', () => removeStage(at))]]
    return [
      [editing(at)],
      [selection && deleting(`Delete ${selection.kind}`, () => deleteWithUndo([selection]), 'Del')],
    ]
  }

  function choose(): [string, Groups] {
    const cards = selectedCards()
    const card = cards.find((node) => node.id === id)
    if (path) return ['Actions', forPath(path)]
    if (!card) return ['Canvas actions', forCanvas()]
    if (cards.length === 1) return ['Card actions', forCard(card)]
    const zoom = () => viewport.fitTo(boundsOf(cards.map(cardRect)))
    return [
      'Selection actions',
      [[{ label: 'Zoom to selection', icon: Scan, keys: 'Shift 2', run: zoom }], copying, removal],
    ]
  }

  const [label, groups] = choose()
  const offered = groups.map((group) => group.flatMap((entry) => (entry && (canEdit || !entry.edits) ? entry : [])))
  return { label, groups: offered.filter((group) => group.length > 0) }
}
