import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { sharedToolKeys } from '../tool-kind.ts'

export * from './knowledge-base.ts'
export * from './knowledge-file.ts'
export * from './knowledge-tool-kind.ts'
export * from './site.ts'

export const MAX_TOP_K = 50

export const knowledgeToolSchema = z.strictObject({
  kind: z.literal('knowledge'),
  knowledge: nameSchema,
  topK: z.int().min(1).max(MAX_TOP_K).optional(),
  ...sharedToolKeys,
})

export type KnowledgeTool = z.infer<typeof knowledgeToolSchema>
