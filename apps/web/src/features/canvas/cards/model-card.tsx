import { deploymentOf } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import type { NodeProps } from '@xyflow/react'
import { Cpu } from 'lucide-react'
import { memo } from 'react'
import { trpc } from '../../../api/trpc.ts'
import { useDocument } from '../../../document/document-store.ts'
import { useSelect } from '../../builder/builder-view.ts'
import type { CardNode } from '../graph/flow-elements.ts'
import { modelLabel } from './agent-summary.ts'
import { CardFrame } from './card-frame.tsx'
import { CardHeading } from './card-heading.tsx'

export const ModelCard = memo(function ModelCard({ data: { agent } }: NodeProps<CardNode<'model'>>) {
  const model = useDocument((project) => deploymentOf(project, agent)?.model)
  const providers = useQuery(trpc.providers.list.queryOptions()).data
  const select = useSelect()
  const provider = providers?.find((each) => (model?.provider ? each.name === model.provider : each.isDefault))
  const isDryRun = !model?.provider && providers?.length === 0
  return (
    <CardFrame>
      <button
        type="button"
        className="rounded-xl"
        onClick={() => select({ kind: 'agent', name: agent }, { field: `agents.${agent}.model` })}
      >
        <CardHeading
          tone="model"
          icon={<Cpu />}
          title={isDryRun ? 'Dry run' : (model?.name ?? provider?.model ?? modelLabel(model))}
          subtitle={model?.provider ? (provider?.name ?? 'Model') : 'Default model'}
        />
      </button>
    </CardFrame>
  )
})
