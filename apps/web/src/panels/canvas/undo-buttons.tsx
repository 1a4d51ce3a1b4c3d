import { Redo2, Undo2 } from 'lucide-react'
import { MOD_KEY } from '../../base/ui/keyboard.ts'
import { redoEdit, undoEdit, useDocumentStore } from '../../editor/document/document-store.ts'
import { BarButton } from './bar-button.tsx'

export function UndoButtons() {
  const undoLabel = useDocumentStore((state) => state.history.past.at(-1)?.label)
  const redoLabel = useDocumentStore((state) => state.history.future.at(-1)?.label)
  return (
    <>
      <BarButton
        hint={`Undo: ${undoLabel ?? 'nothing yet'}`}
        shortcut={`${MOD_KEY} Z`}
        disabled={!undoLabel}
        onClick={undoEdit}
        aria-label="Undo"
        className="size-7 px-0"
      >
        <Undo2 />
      </BarButton>
      <BarButton
        hint={`Redo: ${redoLabel ?? 'nothing yet'}`}
        shortcut={`${MOD_KEY} Shift Z`}
        disabled={!redoLabel}
        onClick={redoEdit}
        aria-label="Redo"
        className="size-7 px-0"
      >
        <Redo2 />
      </BarButton>
    </>
  )
}
