import { writeJson } from '@baton/spec'
import { useEffect } from 'react'
import { onDemand } from '../../base/browser/on-demand.ts'
import { closeDialog, useDialogRequest } from '../../editor/view/dialog-store.ts'

const RequestedDialog = onDemand(() => import('./requested-dialog.tsx'), 'RequestedDialog')

/** Shows the dialog that `openDialog` asked for. */
export function BuilderDialogs() {
  const request = useDialogRequest()
  // A request names things in this project, and must not open in the next.
  useEffect(() => closeDialog, [])
  return request ? <RequestedDialog key={writeJson(request)} request={request} /> : null
}
