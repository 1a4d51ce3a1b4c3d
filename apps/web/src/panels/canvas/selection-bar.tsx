import { Copy, CopyPlus, Trash2 } from 'lucide-react'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { MOD_KEY } from '../../base/ui/keyboard.ts'
import { useCanvasStore } from './canvas-store.ts'
import { useEditActions } from './use-edit-actions.ts'

/** Shown while several cards are selected, since the Inspector speaks for only one. */
export function SelectionBar() {
  // An agent's canvas shows a specialist once for each tool that calls it.
  const count = useCanvasStore(
    ({ nodes }) => new Set(nodes.filter((node) => node.selected).map((node) => node.select)).size,
  )
  const actions = useEditActions()
  if (count < 2) return null
  return (
    <fieldset
      aria-label="Selection"
      className="ms-auto flex h-8 shrink-0 items-center rounded-lg border bg-surface p-0.5 shadow-card"
    >
      <span className="px-2 font-medium text-sm">
        {count} <span className="@max-md:sr-only">selected</span>
      </span>
      <IconButton label="Copy" shortcut={`${MOD_KEY} C`} onClick={actions.copyToClipboard}>
        <Copy />
      </IconButton>
      <IconButton label="Duplicate" shortcut={`${MOD_KEY} D`} onClick={actions.duplicate}>
        <CopyPlus />
      </IconButton>
      <IconButton label="Delete" shortcut="Del" onClick={actions.remove}>
        <Trash2 />
      </IconButton>
    </fieldset>
  )
}
