import type { ModelApi } from './model-api.ts'

export const PRESET_NAMES = [
  'openai',
  'azure',
  'anthropic',
  'gemini',
  'bedrock',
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
  /** The vendor's own API. */
  api: ModelApi
  /** The vendor's own hosts, with their port. */
  hosts?: RegExp
}

export const providerPresets: Record<PresetName, ProviderPreset> = {
  openai: {
    label: 'OpenAI',
    baseUrl: 'https://api.openai.com/v1',
    needsKey: true,
    api: 'responses',
    hosts: /^(\w+\.)?api\.openai\.com$/,
  },
  azure: {
    label: 'Azure OpenAI',
    baseUrlExample: 'https://my-resource.openai.azure.com/openai/v1',
    needsKey: true,
    api: 'responses',
    hosts: /\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us)$/,
  },
  anthropic: {
    label: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    needsKey: true,
    api: 'anthropic',
    hosts: /^api\.anthropic\.com$/,
  },
  gemini: {
    label: 'Gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
    needsKey: true,
    api: 'gemini',
    hosts: /^generativelanguage\.googleapis\.com$/,
  },
  bedrock: {
    label: 'Amazon Bedrock',
    baseUrlExample: 'https://bedrock-runtime.us-east-1.amazonaws.com',
    needsKey: true,
    api: 'bedrock',
    hosts: /(^|\.)bedrock-runtime(-fips)?\.[a-z\d-]+\.(vpce\.)?amazonaws\.com$/,
  },
  openrouter: {
    label: 'OpenRouter',
    baseUrl: 'https://openrouter.ai/api/v1',
    needsKey: true,
    api: 'chat',
    hosts: /^openrouter\.ai$/,
  },
  mistral: {
    label: 'Mistral',
    baseUrl: 'https://api.mistral.ai/v1',
    needsKey: true,
    api: 'chat',
    hosts: /^api\.mistral\.ai$/,
  },
  ollama: {
    label: 'Ollama',
    baseUrl: 'http://127.0.0.1:11434/v1',
    needsKey: false,
    api: 'ollama',
    hosts: /:11434$|^ollama\.com$/,
  },
  compatible: { label: 'Compatible server', baseUrlExample: 'http://127.0.0.1:8080/v1', needsKey: false, api: 'chat' },
}

/** The vendor whose own host an address is on. */
export function presetAt(baseUrl: string): PresetName {
  const host = URL.parse(baseUrl)?.host ?? ''
  return PRESET_NAMES.find((name) => providerPresets[name].hosts?.test(host)) ?? 'compatible'
}

/** The API that a provider is called in: the chosen one, else its vendor's on the vendor's own host, else Chat Completions. */
export function apiOf({ api, baseUrl }: { api?: ModelApi | undefined; baseUrl: string }): ModelApi {
  if (api) return api
  const preset = presetAt(baseUrl)
  // These two also serve Chat Completions alone, below a path of its own.
  const path = URL.parse(baseUrl)?.pathname ?? ''
  const isChatPath = preset === 'bedrock' ? path.includes('/v1') : preset === 'azure' && !path.includes('/openai/v1')
  return isChatPath ? 'chat' : providerPresets[preset].api
}

/** In one call. Azure's limit is the same. */
export const OPENAI_MAX_TOOLS = 128

/** The built-in stand-in for a model. An agent can choose it with `model: { provider: dry-run }`. */
export const DRY_RUN_PROVIDER = 'dry-run'
