import { useEffect } from 'react'
import { closeDialog, useDialogRequest } from './dialog-store.ts'
import { firstStep } from './first-step.ts'
import { FlowDialog } from './flow-dialog.tsx'

/** Shows the dialog that `openDialog` asked for. */
export function BuilderDialogs() {
  const request = useDialogRequest()
  // A request names things in this project, and must not open in the next.
  useEffect(() => closeDialog, [])
  return request ? <FlowDialog key={JSON.stringify(request)} first={firstStep(request)} /> : null
}
