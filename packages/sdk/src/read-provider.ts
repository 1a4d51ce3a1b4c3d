import { type Provider as ModelProvider, providerFromEnvironment } from '@baton/adapters'
import { BatonError, MODEL_APIS, PRESET_NAMES } from '@baton/spec'
import * as z from 'zod'
import type { Provider } from './types.ts'

const providerSchema = z
  .strictObject({
    baseUrl: z
      .url({ protocol: /^https?$/, error: 'Write an http or https URL, like http://127.0.0.1:8080/v1' })
      .refine((url) => !URL.parse(url)?.username && !URL.parse(url)?.password, 'Put the credential in apiKey instead')
      .optional(),
    apiKey: z.string().trim().optional(),
    model: z.string().optional(),
    api: z.enum(MODEL_APIS).optional(),
    preset: z.enum(PRESET_NAMES).optional(),
  })
  .refine(({ baseUrl, apiKey, api }) => baseUrl || apiKey || api === 'ollama', 'Give it a baseUrl, an apiKey or both')
  .refine(({ baseUrl, api }) => baseUrl || api !== 'bedrock', 'With this API, give the baseUrl too')
  .refine(({ baseUrl, preset = 'openai' }) => baseUrl || preset === 'openai', 'With this preset, give the baseUrl too')

/** A provider that is given in code. Its defaults are those of the environment's. */
export function readProvider(name: string, given: Provider): ModelProvider {
  const { data, error } = providerSchema.safeParse(given)
  if (!data) {
    const faults = error.issues.map(({ path, message }) => [...path, message].join(': '))
    throw new BatonError('invalid-provider', `The provider "${name}" is wrong. ${faults.join('. ')}.`)
  }
  const variables = {
    OPENAI_BASE_URL: data.baseUrl,
    OPENAI_API_KEY: data.apiKey,
    BATON_MODEL: data.model,
    BATON_MODEL_API: data.api,
  }
  const provider = providerFromEnvironment(variables) as ModelProvider
  return { ...provider, name, preset: data.preset ?? provider.preset, isUnsaved: true }
}
