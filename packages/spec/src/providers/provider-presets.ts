export const PRESET_NAMES = [
  'openai',
  'azure',
  'anthropic',
  'gemini',
  'openrouter',
  'mistral',
  'ollama',
  'compatible',
] as const

export type PresetName = (typeof PRESET_NAMES)[number]

export interface ProviderPreset {
  label: string
  /** The service's address, where it is the same for everybody. */
  baseUrl?: string
  /** What the address looks like, where it is not. */
  baseUrlExample?: string
  needsKey: boolean
}

export const providerPresets: Record<PresetName, ProviderPreset> = {
  openai: { label: 'OpenAI', baseUrl: 'https://api.openai.com/v1', needsKey: true },
  azure: { label: 'Azure OpenAI', baseUrlExample: 'https://my-resource.openai.azure.com/openai/v1', needsKey: true },
  anthropic: { label: 'Anthropic', baseUrl: 'https://api.anthropic.com/v1', needsKey: true },
  gemini: { label: 'Gemini', baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai', needsKey: true },
  openrouter: { label: 'OpenRouter', baseUrl: 'https://openrouter.ai/api/v1', needsKey: true },
  mistral: { label: 'Mistral', baseUrl: 'https://api.mistral.ai/v1', needsKey: true },
  ollama: { label: 'Ollama', baseUrl: 'http://127.0.0.1:11434/v1', needsKey: false },
  compatible: { label: 'Compatible server', baseUrlExample: 'http://127.0.0.1:8080/v1', needsKey: false },
}

/** The built-in stand-in for a model. An agent can choose it with `model: { provider: dry-run }`. */
export const DRY_RUN_PROVIDER = 'dry-run'
