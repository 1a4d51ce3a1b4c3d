import { BatonError, isHttpUrl, MODEL_APIS, type ModelApi, presetAt, providerPresets } from '@baton/spec'
import { ENVIRONMENT_PROVIDER, type Provider } from './provider.ts'

function readApi(text: string | undefined): ModelApi | undefined {
  const api = MODEL_APIS.find((name) => name === text?.trim().toLowerCase())
  if (api || !text?.trim()) return api
  throw new BatonError('invalid-environment', `BATON_MODEL_API must be one of ${MODEL_APIS.join(', ')}. Or unset it.`)
}

/** A key alone is for OpenAI, or for the vendor whose API is named. */
function vendorUrl(api: ModelApi | undefined): string {
  const { baseUrl, baseUrlExample } = providerPresets[!api || api === 'chat' || api === 'responses' ? 'openai' : api]
  if (baseUrl) return baseUrl
  throw new BatonError('invalid-environment', `This API needs OPENAI_BASE_URL too, such as ${baseUrlExample}.`)
}

/** The provider that OPENAI_API_KEY, OPENAI_BASE_URL, BATON_MODEL and BATON_MODEL_API define. A blank variable counts as unset. */
export function providerFromEnvironment(env: Record<string, string | undefined>): Provider | undefined {
  const apiKey = env.OPENAI_API_KEY?.trim()
  const api = readApi(env.BATON_MODEL_API)
  const baseUrl = env.OPENAI_BASE_URL?.trim() || ((apiKey || api === 'ollama') && vendorUrl(api))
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

  const model = env.BATON_MODEL?.trim() ?? ''
  const provider = { name: ENVIRONMENT_PROVIDER, preset: presetAt(baseUrl), baseUrl, model }
  return { ...provider, ...(api && { api }), ...(apiKey && { apiKey }) }
}
