import { apiOf, type ModelApi } from '@baton/spec'
import type { Provider } from '../provider.ts'

/** Where an API's paths begin. Gemini and Ollama serve two APIs, and a base URL may be written for either. */
export function apiRoot(baseUrl: URL, api: ModelApi): string {
  const base = baseUrl.origin + baseUrl.pathname.replace(/\/+$/, '')
  if (api === 'gemini') return base.replace(/\/openai$/, '')
  return api === 'ollama' ? base.replace(/\/(v1|api)$/, '') : base
}

export function keyHeaders(provider: Provider, api: ModelApi): Record<string, string> {
  const key = provider.apiKey?.trim()
  if (api === 'gemini') return key ? { 'x-goog-api-key': key } : {}
  const bearer: Record<string, string> =
    key && apiOf(provider) !== 'anthropic' ? { authorization: `Bearer ${key}` } : {}
  // A gateway in front of Anthropic may want either for its list of models.
  return api === 'anthropic'
    ? { ...bearer, 'anthropic-version': '2023-06-01', ...(key && { 'x-api-key': key }) }
    : bearer
}
