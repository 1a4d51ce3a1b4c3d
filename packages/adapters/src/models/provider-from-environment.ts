import { BatonError, isHttpUrl, PRESET_NAMES, type PresetName, providerPresets } from '@baton/spec'
import { ENVIRONMENT_PROVIDER, type Provider } from './provider.ts'

const OPENAI_MODEL = 'gpt-4.1-mini'

function inferPreset(url: URL): PresetName {
  if (/\.(openai|cognitiveservices|services\.ai)\.azure\.com$/.test(url.hostname)) return 'azure'
  if (url.port === '11434') return 'ollama'
  return PRESET_NAMES.find((name) => URL.parse(providerPresets[name].baseUrl ?? '')?.host === url.host) ?? 'compatible'
}

/** The provider that OPENAI_API_KEY, OPENAI_BASE_URL and BATON_MODEL define. A blank variable counts as unset. */
export function providerFromEnvironment(env: Record<string, string | undefined>): Provider | undefined {
  const apiKey = env.OPENAI_API_KEY?.trim()
  const baseUrl = env.OPENAI_BASE_URL?.trim() || (apiKey && providerPresets.openai.baseUrl)
  if (!baseUrl) return undefined

  // Neither message shows the value: a key that was pasted into the wrong variable would end up in a log.
  const url = URL.parse(baseUrl)
  if (!isHttpUrl(url)) {
    throw new BatonError(
      'invalid-environment',
      'OPENAI_BASE_URL is not an http or https URL. Write it like http://127.0.0.1:8080/v1, or unset it.',
    )
  }
  if (url.username || url.password) {
    throw new BatonError(
      'invalid-environment',
      'OPENAI_BASE_URL holds a user name or password. Remove it, and put the key in OPENAI_API_KEY.',
    )
  }

  const preset = inferPreset(url)
  const model = env.BATON_MODEL?.trim() || (preset === 'openai' ? OPENAI_MODEL : '')
  return { name: ENVIRONMENT_PROVIDER, preset, baseUrl, model, ...(apiKey && { apiKey }) }
}
