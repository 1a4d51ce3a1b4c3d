import type { ModelApi, PresetName } from '@baton/spec'

/** A model server, and how to reach it. */
export interface Provider {
  name: string
  preset: PresetName
  baseUrl: string
  /** Unset, it follows from the host. Read it with `apiOf`. */
  api?: ModelApi | undefined
  /** For agents that name no model. If it is empty, one is chosen from those that the server lists. */
  model: string
  apiKey?: string
  /** It comes from a form or from code, so a message must not point to Settings. */
  isUnsaved?: boolean
}

/** The name of the provider that environment variables define. */
export const ENVIRONMENT_PROVIDER = 'environment'

const SETTINGS = {
  apiKey: { variable: 'OPENAI_API_KEY', label: 'API key' },
  baseUrl: { variable: 'OPENAI_BASE_URL', label: 'base URL' },
  api: { variable: 'BATON_MODEL_API', label: 'API' },
  model: { variable: 'BATON_MODEL', label: 'model' },
}

/** Where a user changes a setting of this provider, for use in a sentence. */
export function nameSetting(provider: Provider, setting: keyof typeof SETTINGS): string {
  const { variable, label } = SETTINGS[setting]
  if (provider.name === ENVIRONMENT_PROVIDER) return variable
  return `the provider's ${label}${provider.isUnsaved ? '' : ' in Settings'}`
}

/** Opens a sentence. The URL's query and user are left out, since they may hold a credential. */
export function nameProvider({ name, baseUrl }: Provider): string {
  const url = URL.parse(baseUrl)
  return `The provider "${name}"${url?.host ? ` (${url.origin}${url.pathname.replace(/\/$/, '')})` : ''}`
}
