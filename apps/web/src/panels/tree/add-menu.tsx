import { GripVertical, Plus } from 'lucide-react'
import { useState } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { cn } from '../../base/ui/cn.ts'
import { Menu, MenuItem } from '../../base/ui/menu.tsx'
import { useSubject } from '../../editor/view/canvas-subject.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { dragProps } from '../canvas/palette-drag.ts'
import { additions } from './additions.ts'

const TONES = {
  agent: 'bg-agent-soft text-agent',
  trigger: 'bg-trigger-soft text-trigger',
  tool: 'bg-tool-soft text-tool',
}

/** A click lets the canvas find a place for what is added; a drag chooses it. */
export function AddMenu() {
  const subject = useSubject()
  const [state, setState] = useState<'closed' | 'open' | 'dragging'>('closed')
  return (
    <Menu
      align="start"
      open={state !== 'closed'}
      onOpenChange={(open) => setState(open ? 'open' : 'closed')}
      // The menu lies over the canvas, so it makes way. Chromium ends a drag whose source changes at once.
      onDragStart={() => setTimeout(() => setState((now) => (now === 'open' ? 'dragging' : now)))}
      onDragEnd={() => setState('closed')}
      className={cn('w-88', state === 'dragging' && 'invisible')}
      trigger={
        <Button className="mx-2 mt-2.5">
          <Plus />
          Add
        </Button>
      }
    >
      {additions(subject?.section === 'agents' ? subject.name : undefined).map(
        ({ label, purpose, icon: Icon, tone, request, drag }) => (
          <MenuItem
            key={label}
            textValue={label}
            onSelect={() => openDialog(request)}
            {...(drag && dragProps(drag))}
            className="gap-2.5 py-1.5"
            icon={
              <span className={cn('grid size-7 shrink-0 place-items-center rounded-lg', TONES[tone])}>
                <Icon />
              </span>
            }
          >
            <span className="flex items-center justify-between gap-2">
              <span>
                <span className="block font-medium">{label}</span>{' '}
                <span className="block text-muted text-sm">{purpose}</span>
              </span>
              {drag && <GripVertical className="cursor-grab text-subtle" />}
            </span>
          </MenuItem>
        ),
      )}
      <p className="-mx-1 mt-1 border-t px-3 pt-2 pb-1 text-sm text-subtle">
        Drag one of the first three to its place on the canvas.
      </p>
    </Menu>
  )
}
