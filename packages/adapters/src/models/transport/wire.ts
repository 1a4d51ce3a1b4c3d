import type { ModelApi } from '@baton/spec'
import type { Provider } from '../provider.ts'

/** Where an API's paths begin. Gemini and Ollama serve two APIs, and a base URL may be written for either. */
export function apiRoot(baseUrl: URL, api: ModelApi): string {
  const base = baseUrl.origin + baseUrl.pathname.replace(/\/+$/, '')
  if (api === 'gemini') return base.replace(/\/openai$/, '')
  return api === 'ollama' ? base.replace(/\/(v1|api)$/, '') : base
}

export function keyHeaders({ apiKey }: Provider, api: ModelApi): Record<string, string> {
  const key = apiKey?.trim()
  if (api === 'anthropic') return { 'anthropic-version': '2023-06-01', ...(key && { 'x-api-key': key }) }
  if (!key) return {}
  return api === 'gemini' ? { 'x-goog-api-key': key } : { authorization: `Bearer ${key}` }
}
