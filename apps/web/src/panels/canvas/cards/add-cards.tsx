import type { NodeProps } from '@xyflow/react'
import { Plus } from 'lucide-react'
import { Button } from '../../../base/ui/button.tsx'
import { useIsReadOnly } from '../../../editor/document/document-store.ts'
import { type DialogRequest, openDialog } from '../../../editor/view/dialog-store.ts'
import type { CardNode } from '../graph/flow-elements.ts'
import { Ports } from './card-frame.tsx'

function AddCard({ label, request }: { label: string; request: DialogRequest }) {
  return (
    <>
      <Button
        className="nopan size-full rounded-xl border-edge border-dashed bg-canvas text-muted shadow-none hover:border-accent hover:text-accent"
        disabled={useIsReadOnly()}
        onClick={() => openDialog(request)}
      >
        <Plus />
        {label}
      </Button>
      <Ports />
    </>
  )
}

export const AddToolCard = ({ data: { owner } }: NodeProps<CardNode<'addTool'>>) => (
  <AddCard label="Add Tool" request={{ type: 'add-tool', owner }} />
)

export const AddTriggerCard = ({ data: { agent } }: NodeProps<CardNode<'addTrigger'>>) => (
  <AddCard label="Add Trigger" request={{ type: 'add-trigger', agent }} />
)

export const AddStageCard = ({ data: { sequence } }: NodeProps<CardNode<'addStage'>>) => (
  <AddCard label="Add Stage" request={{ type: 'add-stage', sequence }} />
)
