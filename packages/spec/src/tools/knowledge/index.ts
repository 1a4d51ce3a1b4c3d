import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { own } from '../../own.ts'
import { DEFAULT_TIMEOUT_SECONDS, sharedToolKeys, type ToolKind } from '../tool-kind.ts'

export * from './knowledge-base.ts'
export * from './knowledge-file.ts'
export * from './site.ts'

export const DEFAULT_TOP_K = 5
export const MAX_TOP_K = 50

export const knowledgeToolSchema = z.strictObject({
  kind: z.literal('knowledge'),
  knowledge: nameSchema,
  topK: z.int().min(1).max(MAX_TOP_K).optional(),
  ...sharedToolKeys,
})

export type KnowledgeTool = z.infer<typeof knowledgeToolSchema>

const PARAMETERS = {
  type: 'object',
  properties: {
    query: {
      type: 'string',
      description: 'What to look for: a whole question, or its key words, in the language of the documents.',
    },
  },
  required: ['query'],
}

export const knowledgeToolKind: ToolKind<KnowledgeTool> = {
  defaults: { topK: DEFAULT_TOP_K },
  timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
  uses: { section: 'knowledge', key: 'knowledge' },
  defaultDescription(tool, project) {
    const description = own(project.knowledge, tool.knowledge)?.description
    return `Searches ${tool.knowledge} and returns passages with their sources${description ? `: ${description}` : ''}`
  },
  parameters: () => PARAMETERS,
  isRead: () => true,
  signsIn: () => false,
}
