import { type ModelApi, PRESET_NAMES, type PresetName, presetAt } from '@baton/spec'

export interface ProviderAddress {
  name: string
  preset: PresetName
  baseUrl: string
  api?: ModelApi | undefined
}

/** Where in the price list to look for a model: at the vendor with this id, or with this address. */
export type Lookup = { providerId: string } | { providerApiUrl: string }

/** The price list's ids. */
const VENDORS: Partial<Record<PresetName, string>> = {
  openai: 'openai',
  azure: 'azure',
  anthropic: 'anthropic',
  gemini: 'google',
  bedrock: 'aws',
  openrouter: 'openrouter',
  mistral: 'mistral',
}

/** Under this id, the list goes by a gateway's prefix, as in `anthropic/claude-sonnet-4-5`, and else by the name alone. */
const BY_NAME = { providerId: 'litellm' }

const BEDROCK_ID = /^([a-z-]+\.)?(anthropic|amazon|meta|mistral|openai|deepseek|qwen)\.[a-z]/

/** A tag such as `:8b`, a weights file, or a gateway's prefix for Ollama. A Bedrock id's `-v1:0` is no tag. */
const LOCAL_NAME = /(?<!-v?\d):[^:/]+$|gguf|^ollama(_chat)?\//i

/** Models that nobody but their vendor can host. */
const CLOSED_WEIGHTS = /claude|gemini|(^|\/)(gpt-\d|o\d|grok-)/i

const atVendor = (preset: PresetName | undefined): Lookup[] => {
  const providerId = preset && VENDORS[preset]
  return providerId ? [{ providerId }] : []
}

function byName(model: string): Lookup[] {
  if (LOCAL_NAME.test(model)) return []
  return BEDROCK_ID.test(model) ? [...atVendor('bedrock'), BY_NAME] : [BY_NAME]
}

/** Only the name is left of a deleted provider. It may have been Ollama, so a model's name alone is seldom enough. */
function atDeletedProvider(name: string, model: string): Lookup[] {
  const preset = PRESET_NAMES.find((preset) => name.toLowerCase().includes(preset))
  if (preset === 'ollama') return []
  return [...atVendor(preset), ...(CLOSED_WEIGHTS.test(model) ? byName(model) : [])]
}

/** Where to look for the list price of a model at the provider named `name`, best first. A model on Ollama has none. */
export function priceLookups(providers: ProviderAddress[], name: string, model: string): Lookup[] {
  const provider = providers.find((provider) => provider.name === name)
  if (!provider) return atDeletedProvider(name, model)
  const { preset, baseUrl, api } = provider
  const host = presetAt(baseUrl)
  if ([preset, host, api].includes('ollama')) return []
  return [{ providerApiUrl: baseUrl }, ...atVendor(host), ...atVendor(preset), ...byName(model)]
}
