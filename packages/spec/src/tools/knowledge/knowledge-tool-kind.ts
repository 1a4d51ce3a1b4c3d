import type { ResourceKind } from '../../document/resource-kinds.ts'
import { own } from '../../own.ts'
import { DEFAULT_TIMEOUT_SECONDS } from '../tool-defaults.ts'
import type { ToolKind } from '../tool-kind.ts'
import type { KnowledgeTool } from './index.ts'

export const DEFAULT_TOP_K = 5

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

export const knowledgeBaseKind: ResourceKind = {
  noun: 'knowledge base',
}
