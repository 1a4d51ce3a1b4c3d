import type { DialogRequest } from './dialog-store.ts'
import { firstStep } from './first-step.ts'
import { FlowDialog } from './flow-dialog.tsx'

export function RequestedDialog({ request }: { request: DialogRequest }) {
  return <FlowDialog first={firstStep(request)} />
}
