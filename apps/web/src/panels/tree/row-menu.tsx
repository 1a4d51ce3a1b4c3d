import { isResourceSection, type Position, resourceKind } from '@baton/spec'
import { Bot, Copy, CopyPlus, PanelRight, Plus, Trash2 } from 'lucide-react'
import { Menu, MenuItem, MenuSeparator } from '../../base/ui/menu.tsx'
import { focusHome } from '../../base/ui/return-focus.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { openPaletteWith } from '../../editor/view/palette-store.ts'
import { selectionAt } from '../../editor/view/selection.ts'
import { useEditActions } from '../canvas/use-edit-actions.ts'
import type { TreeSectionName } from './tree-items.ts'
import { useGoTo } from './use-go-to.ts'

export interface RowMenuRequest {
  row: HTMLElement
  section: TreeSectionName
  name: string
  at: Position
}

/** The one menu of all rows. A menu for each would be too much for 500 agents. */
export function RowMenu({ row, section, name, at, onClose }: RowMenuRequest & { onClose: () => void }) {
  const actions = useEditActions(selectionAt(`${section}.${name}`))
  const goTo = useGoTo()

  function returnFocus(event: Event): void {
    event.preventDefault()
    if (document.activeElement !== document.body) return
    if (row.isConnected) row.focus()
    else focusHome()
  }

  return (
    <Menu
      open
      onOpenChange={onClose}
      onCloseAutoFocus={returnFocus}
      align="start"
      aria-labelledby={undefined}
      aria-label={row.textContent}
      trigger={<span aria-hidden className="fixed" style={{ left: at.x, top: at.y }} />}
    >
      <MenuItem icon={<PanelRight />} onSelect={() => goTo(section, name)}>
        Open
      </MenuItem>
      <ForBuilders>
        {isResourceSection(section) && !resourceKind(section).holdsForAll && (
          <MenuItem icon={<Bot />} onSelect={() => openPaletteWith({ gift: { section, name } })}>
            Give to agent…
          </MenuItem>
        )}
        {section === 'definitions' && (
          <MenuItem icon={<Plus />} onSelect={() => openDialog({ type: 'add-agent', definition: name })}>
            Add an agent from it…
          </MenuItem>
        )}
      </ForBuilders>
      <MenuItem icon={<Copy />} onSelect={actions.copyToClipboard}>
        Copy
      </MenuItem>
      <ForBuilders>
        <MenuItem icon={<CopyPlus />} onSelect={actions.duplicate}>
          Duplicate
        </MenuItem>
        <MenuSeparator />
        <MenuItem danger icon={<Trash2 />} onSelect={actions.remove}>
          Delete
        </MenuItem>
      </ForBuilders>
    </Menu>
  )
}
