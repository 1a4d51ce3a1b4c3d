import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import type { ResourceKind } from '../../document/resources.ts'
import { DEFAULT_TIMEOUT_SECONDS, NO_PARAMETERS, sharedToolKeys, type ToolKind } from '../tool-kind.ts'

export const knowledgeToolSchema = z.strictObject({
  kind: z.literal('knowledge'),
  knowledge: nameSchema,
  ...sharedToolKeys,
})

export type KnowledgeTool = z.infer<typeof knowledgeToolSchema>

export const knowledgeToolKind: ToolKind<KnowledgeTool> = {
  defaults: {},
  timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
  uses: { section: 'knowledge', key: 'knowledge' },
  defaultDescription: (tool) => tool.knowledge,
  parameters: () => NO_PARAMETERS,
}

export const knowledgeBaseSchema = z.strictObject({ description: z.string().optional() })

export type KnowledgeBase = z.infer<typeof knowledgeBaseSchema>

export const knowledgeBaseKind: ResourceKind<KnowledgeBase> = { noun: 'knowledge base', check: () => [] }
