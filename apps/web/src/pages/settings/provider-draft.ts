import {
  apiOf,
  DRY_RUN_PROVIDER,
  type ModelApi,
  nameSchema,
  type PresetName,
  presetAt,
  providerPresets,
  uniqueName,
} from '@baton/spec'
import type { Provider } from '../../editor/providers/provider.ts'

/** What the provider form holds. An empty `apiKey` leaves a stored key alone; only `removeKey` drops it. */
export interface ProviderDraft {
  name: string
  preset: PresetName
  baseUrl: string
  /** Undefined on a new provider until the user chooses. */
  api?: ModelApi | 'automatic'
  apiKey: string
  removeKey: boolean
  model: string
}

type Stored = Pick<Provider, 'name' | 'baseUrl' | 'hasKey'>

export function newDraft(preset: PresetName, takenNames: string[]): ProviderDraft {
  const baseUrl = providerPresets[preset].baseUrl ?? ''
  return { name: uniqueName(preset, takenNames), preset, baseUrl, apiKey: '', removeKey: false, model: '' }
}

export function draftOf({ name, preset, baseUrl, chosenApi, model }: Provider): ProviderDraft {
  return { name, preset, baseUrl, api: chosenApi ?? 'automatic', model, apiKey: '', removeKey: false }
}

/** Services that are often reached at an address of one's own, and lose much in any API but theirs. */
const KEEPS_OWN_API: PresetName[] = ['ollama', 'bedrock']

/** The API to store. Undefined leaves it to the address. */
export function chosenApiOf({ api, preset, baseUrl }: ProviderDraft): ModelApi | undefined {
  if (api) return api === 'automatic' ? undefined : api
  const isElsewhere = URL.canParse(baseUrl) && presetAt(baseUrl) !== preset
  return isElsewhere && KEEPS_OWN_API.includes(preset) ? providerPresets[preset].api : undefined
}

/** The part of a request that says where to connect and with which key. */
export function connectionOf(draft: ProviderDraft, stored?: Stored) {
  const typedKey = draft.apiKey.trim() || undefined
  return {
    name: stored?.name,
    preset: draft.preset,
    api: chosenApiOf(draft),
    baseUrl: draft.baseUrl.trim(),
    apiKey: draft.removeKey ? '' : typedKey,
  }
}

export function nameFault(name: string, takenNames: string[]): string | undefined {
  if (name === DRY_RUN_PROVIDER) return 'That name belongs to the built-in Dry run model. Choose another.'
  if (takenNames.includes(name)) return `You already have a provider named ${name}. Choose another name.`
  return nameSchema.safeParse(name).error?.issues[0]?.message
}

export function baseUrlFault({ baseUrl, preset }: ProviderDraft): string | undefined {
  if (/^https?:\/\//i.test(baseUrl.trim()) && URL.canParse(baseUrl)) return undefined
  const example = providerPresets[preset].baseUrl ?? providerPresets[preset].baseUrlExample
  return `Enter an address that starts with http:// or https://, such as ${example}`
}

/** The API that the address implies. */
export const impliedApiOf = (draft: ProviderDraft): ModelApi =>
  baseUrlFault(draft) ? providerPresets[draft.preset].api : apiOf({ baseUrl: draft.baseUrl })

export const canListModels = (draft: ProviderDraft): boolean =>
  (chosenApiOf(draft) ?? impliedApiOf(draft)) !== 'bedrock'

export function modelFault(draft: ProviderDraft): string | undefined {
  if (draft.model.trim()) return undefined
  return canListModels(draft) ? 'Type a model’s name, or pick one with List models.' : 'Type a model’s ID.'
}

const withoutEndSlash = (url: string) => url.trim().replace(/\/+$/, '')

/** Whether an empty key field stands for the stored key. */
export function keepsStoredKey(draft: ProviderDraft, stored?: Stored): boolean {
  return !!stored?.hasKey && !draft.removeKey && withoutEndSlash(draft.baseUrl) === withoutEndSlash(stored.baseUrl)
}

export function keyFault(draft: ProviderDraft, stored?: Stored): string | undefined {
  if (draft.apiKey.trim() || draft.removeKey) return undefined
  if (!stored?.hasKey) {
    const { needsKey, label } = providerPresets[draft.preset]
    if (!needsKey) return undefined
    return `Enter your ${label} API key${draft.preset === 'bedrock' ? ', or an access key' : ''}.`
  }
  if (keepsStoredKey(draft, stored)) return undefined
  return 'The stored key is bound to the old URL. Enter it again for the new one.'
}
