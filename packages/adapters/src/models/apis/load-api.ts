import type { ModelApi } from '@baton/spec'
import type { Api } from './api.ts'
import { chatApi } from './chat/chat-api.ts'

/** The vendors' libraries are large, so each is loaded when it is first used. */
export const loadApi: Record<ModelApi, () => Promise<Api>> = {
  chat: async () => chatApi,
  responses: async () => (await import('./responses/responses-api.ts')).responsesApi,
  anthropic: async () => (await import('./ai-sdk/anthropic-api.ts')).anthropicApi,
  gemini: async () => (await import('./ai-sdk/gemini-api.ts')).geminiApi,
  bedrock: async () => (await import('./ai-sdk/bedrock-api.ts')).bedrockApi,
  ollama: async () => (await import('./ollama-api.ts')).ollamaApi,
}
