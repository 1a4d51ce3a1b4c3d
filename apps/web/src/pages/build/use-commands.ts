import { own, ownerOf, RESOURCE_SECTIONS } from '@baton/spec'
import { useNavigate } from '@tanstack/react-router'
import { MOD_KEY } from '../../base/ui/keyboard.ts'
import {
  getDocument,
  redoEdit,
  refuseIfReadOnly,
  undoEdit,
  useDocumentStore,
} from '../../editor/document/document-store.ts'
import { useMergeSearch, useSelection } from '../../editor/view/builder-view.ts'
import { useOpenCanvas, useSubject } from '../../editor/view/canvas-subject.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { RESOURCE_FACES } from '../../kinds/faces.ts'
import { tidyCards } from '../../panels/canvas/layout-edits.ts'
import { useEditActions } from '../../panels/canvas/use-edit-actions.ts'
import { useViewportControl } from '../../panels/canvas/use-viewport-control.ts'
import { nounOf, TREE_SECTIONS, treeItems } from '../../panels/tree/tree-items.ts'
import { useGoTo } from '../../panels/tree/use-go-to.ts'
import { exportDraft, showProjectDialog } from '../project/project-dialogs.ts'

export interface Command {
  label: string
  /** A shortcut, or what kind of thing the command leads to. */
  hint?: string
  keywords?: string
  run(): unknown
}

const focusMessage = () =>
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-message-box]')?.focus())

/** What can be done right now, by heading. */
export function useCommands(): Record<string, Command[]> {
  const actions = useEditActions()
  const subject = useSubject()
  const viewport = useViewportControl()
  const openCanvas = useOpenCanvas()
  const goTo = useGoTo()
  const mergeSearch = useMergeSearch()
  const navigate = useNavigate({ from: '/projects/$name' })
  const { past, future } = useDocumentStore((state) => state.history)
  const project = getDocument()
  const agent = subject?.section === 'agents' ? subject.name : undefined
  const selection = useSelection()
  const focused = selection?.kind === 'agent' ? selection.name : agent
  const isSequence = own(project.agents, focused ?? '')?.kind === 'sequence'
  const owner = !isSequence && (focused === undefined ? subject : ownerOf(project, focused))
  const available = (commands: (Command | false | undefined)[]) => commands.filter((command) => !!command)

  function tidy(): void {
    tidyCards()
    viewport.fit()
  }

  return {
    Add: available([
      owner && {
        label: 'Add Tool',
        hint: owner.name,
        keywords: 'new attach',
        run: () => openDialog({ type: 'add-tool', owner }),
      },
      { label: 'Add Agent', keywords: 'new create', run: () => openDialog({ type: 'add-agent' }) },
      { label: 'Add Trigger', keywords: 'new create', run: () => openDialog({ type: 'add-trigger', agent }) },
      {
        label: 'Add Sequence',
        keywords: 'new create',
        run: () => openDialog({ type: 'add-agent', start: 'sequence' }),
      },
      ...RESOURCE_SECTIONS.map((section) => ({
        label: `Add ${RESOURCE_FACES[section].label}`,
        keywords: 'new create',
        run: () => openDialog({ type: 'add-resource', section }),
      })),
      { label: 'Add Definition', keywords: 'new create', run: () => openDialog({ type: 'add-definition' }) },
    ]),
    'Go to': [...new Set(['agents', ...TREE_SECTIONS] as const)].flatMap((section) =>
      treeItems(project, section).map(({ name, label, keywords }) => ({
        label,
        keywords,
        hint: nounOf(section),
        run: () => goTo(section, name),
      })),
    ),
    Edit: available([
      past.length > 0 && { label: `Undo: ${past.at(-1)?.label}`, hint: `${MOD_KEY} Z`, run: undoEdit },
      future.length > 0 && { label: `Redo: ${future.at(-1)?.label}`, hint: `${MOD_KEY} Shift Z`, run: redoEdit },
      actions.canCopy() && { label: 'Copy', hint: `${MOD_KEY} C`, run: actions.copyToClipboard },
      { label: 'Paste', hint: `${MOD_KEY} V`, run: actions.pasteFromClipboard },
      actions.canCopy() && { label: 'Duplicate', hint: `${MOD_KEY} D`, run: actions.duplicate },
      actions.hasSelection() && { label: 'Delete', hint: 'Del', keywords: 'remove', run: actions.remove },
      { label: 'Select all', hint: `${MOD_KEY} A`, run: actions.selectAll },
      !subject && { label: 'Tidy the canvas', keywords: 'layout arrange', run: tidy },
    ]),
    View: available([
      subject && { label: 'Show the Overview', run: () => openCanvas() },
      { label: 'Fit the canvas', keywords: 'zoom', run: viewport.fit },
      { label: 'Show Agent Chat', keywords: 'test', run: () => mergeSearch({ panel: 'chat' }).then(focusMessage) },
      { label: 'Show runs', keywords: 'trace history', run: () => navigate({ to: '/projects/$name/runs' }) },
    ]),
    Project: [
      {
        label: 'Project settings',
        keywords: 'limits description',
        run: () => mergeSearch({ select: undefined, panel: 'inspector' }),
      },
      { label: 'Publish', keywords: 'live', run: () => refuseIfReadOnly() || showProjectDialog('publish') },
      { label: 'View source', keywords: 'yaml json', run: () => showProjectDialog('source') },
      { label: 'Export as YAML', keywords: 'download', run: () => exportDraft('yaml') },
      { label: 'Export as JSON', keywords: 'download', run: () => exportDraft('json') },
    ],
  }
}
