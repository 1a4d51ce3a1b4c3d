import { ownerOf } from '@baton/spec'
import { ChevronsLeft, Maximize2, MessageSquare, Wrench, Zap } from 'lucide-react'
import { memo } from 'react'
import { cn } from '../../../base/ui/cn.ts'
import { IconButton } from '../../../base/ui/icon-button.tsx'
import { getDocument, useIsReadOnly } from '../../../editor/document/document-store.ts'
import { useBuilderSearch } from '../../../editor/view/builder-view.ts'
import { useOpenCanvas } from '../../../editor/view/canvas-subject.ts'
import { chatWith } from '../../../editor/view/chat-target.ts'
import { openDialog } from '../../../editor/view/dialog-store.ts'
import { selectedCards } from '../canvas-store.ts'
import { setFolded } from '../folding.ts'
import { useSelectPath } from '../use-select-path.ts'

interface AgentActionsProps {
  name: string
  canHoldTools: boolean
  canFold?: boolean
}

/** They show while the pointer is on the card, or the Inspector on its agent. */
export const AgentActions = memo(function AgentActions({ name, canHoldTools, canFold }: AgentActionsProps) {
  const isPinned = useBuilderSearch((search) => search.select === `agents.${name}`)
  const openCanvas = useOpenCanvas()
  const canEdit = !useIsReadOnly()
  const selectPath = useSelectPath()

  function fold(): void {
    const count = selectedCards().length
    setFolded(name, true)
    // Delete must not act on a card that is out of sight.
    if (selectedCards().length < count) selectPath(`agents.${name}`)
  }

  const actions = [
    canEdit && { label: 'Add Trigger', Icon: Zap, run: () => openDialog({ type: 'add-trigger', agent: name }) },
    canEdit &&
      canHoldTools && {
        label: 'Add Tool',
        Icon: Wrench,
        run: () => openDialog({ type: 'add-tool', owner: ownerOf(getDocument(), name) }),
      },
    {
      label: 'Chat with this agent',
      Icon: MessageSquare,
      run: () => chatWith(name),
    },
    { label: 'Open its canvas', Icon: Maximize2, run: () => openCanvas({ section: 'agents', name }) },
    canFold && { label: 'Fold branch', Icon: ChevronsLeft, run: fold },
  ].flatMap((action) => action || [])
  return (
    <div
      className={cn(
        'nodrag absolute right-2 bottom-full mb-3 flex rounded-lg border bg-raised p-0.5 shadow-card group-hover/card:visible',
        // They stand clear of the flags on the card's edge. This keeps the pointer on the card on its way to them.
        'before:absolute before:inset-x-0 before:top-full before:-z-1 before:h-3.5',
        !isPinned && 'invisible',
      )}
    >
      {actions.map(({ label, Icon, run }) => (
        <IconButton
          key={label}
          label={label}
          size="xs"
          onClick={(event) => {
            event.stopPropagation()
            run()
          }}
        >
          <Icon />
        </IconButton>
      ))}
    </div>
  )
})
