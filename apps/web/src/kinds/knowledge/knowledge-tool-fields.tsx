import { DEFAULT_TOP_K, type KnowledgeTool, MAX_TOP_K } from '@baton/spec'
import { at } from '../../fields/form/binding.ts'
import { ResourceField } from '../../fields/form/resource-field.tsx'
import { NumberField } from '../../fields/form/text-field.tsx'
import type { ToolFieldsProps } from '../view/kind-view.ts'

export function KnowledgeTarget({ tool }: ToolFieldsProps<KnowledgeTool>) {
  return <ResourceField binding={at(tool, 'knowledge')} label="Knowledge Base" section="knowledge" />
}

export function KnowledgeToolFields({ tool }: ToolFieldsProps<KnowledgeTool>) {
  return (
    <NumberField
      binding={at(tool, 'topK')}
      label="Passages"
      hint="How many a search returns at most. Each has up to 1,000 characters."
      placeholder={String(DEFAULT_TOP_K)}
      rule={{ whole: true, range: [1, MAX_TOP_K] }}
    />
  )
}
