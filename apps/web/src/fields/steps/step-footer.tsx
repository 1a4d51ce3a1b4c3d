import { ArrowLeft } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { DialogFooter } from '../../base/ui/dialog.tsx'
import { closeDialog } from '../../editor/view/dialog-store.ts'
import { useFlow } from './flow.ts'

export function StepFooter({ children }: { children?: ReactNode }) {
  const { back } = useFlow()
  return (
    <DialogFooter>
      {back && (
        <Button variant="ghost" className="-ms-2 me-auto px-2" onClick={back}>
          <ArrowLeft aria-hidden />
          Back
        </Button>
      )}
      <Button onClick={closeDialog}>Cancel</Button>
      {children}
    </DialogFooter>
  )
}
