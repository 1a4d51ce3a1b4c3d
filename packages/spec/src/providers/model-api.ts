export const MODEL_APIS = ['chat', 'responses', 'anthropic', 'gemini', 'bedrock', 'ollama'] as const

/** The protocol that a provider is called in. */
export type ModelApi = (typeof MODEL_APIS)[number]

export const MODEL_API_LABELS: Record<ModelApi, string> = {
  chat: 'Chat Completions',
  responses: 'OpenAI Responses',
  anthropic: 'Anthropic Messages',
  gemini: 'Gemini',
  bedrock: 'Bedrock Converse',
  ollama: 'Ollama',
}
