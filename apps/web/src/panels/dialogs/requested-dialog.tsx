import type { DialogRequest } from '../../editor/view/dialog-store.ts'
import { FlowDialog } from '../../fields/steps/flow-dialog.tsx'
import { firstStep } from './first-step.tsx'

export function RequestedDialog({ request }: { request: DialogRequest }) {
  return <FlowDialog first={firstStep(request)} />
}
