import { addAgent } from '@baton/spec'
import type { NodeProps } from '@xyflow/react'
import { Unlink } from 'lucide-react'
import { memo } from 'react'
import { Button } from '../../../base/ui/button.tsx'
import { tryEdit } from '../../../editor/edits/try-edit.ts'
import { useSelect } from '../../../editor/view/builder-view.ts'
import { ForBuilders } from '../../../editor/view/for-builders.tsx'
import type { CardNode } from '../graph/flow-elements.ts'
import { CardFrame } from './card-frame.tsx'
import { CardHeading, CardIcon } from './card-heading.tsx'

export const MissingCard = memo(function MissingCard({ data: { name } }: NodeProps<CardNode<'missing'>>) {
  const select = useSelect()
  const create = () => tryEdit('Add agent', (draft) => addAgent(draft, name, {})) && select({ kind: 'agent', name })
  return (
    <CardFrame isBroken className="border-dashed bg-canvas shadow-none">
      <CardHeading
        icon={
          <CardIcon tone="danger">
            <Unlink />
          </CardIcon>
        }
        title={name}
        subtitle="There is no such agent"
      />
      <ForBuilders>
        <Button size="sm" className="nodrag mx-3" onClick={create}>
          Create this agent
        </Button>
      </ForBuilders>
    </CardFrame>
  )
})
