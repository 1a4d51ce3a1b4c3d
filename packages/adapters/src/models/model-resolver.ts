import type { ResolveModel } from '@baton/engine'
import { BatonError, DRY_RUN_PROVIDER } from '@baton/spec'
import type { OutboundClient } from '../outbound/outbound-client.ts'
import { dryRunModel } from './dry-run/dry-run-model.ts'
import { firstListedModel } from './openai/first-listed-model.ts'
import { createOpenAiModel } from './openai/openai-model.ts'
import type { Provider } from './provider.ts'

/** Long enough to spare a run a request per agent, short enough to notice a server restarted with another model. */
const LISTED_MODEL_MS = 60_000

export interface ModelResolverOptions {
  /** The default first. It is asked each time, so that a change in Settings applies at once. */
  providers(): Promise<Provider[]>
  outbound: OutboundClient
}

export function createModelResolver({ providers, outbound }: ModelResolverOptions): ResolveModel {
  const listed = new Map<string, { baseUrl: string; model: Promise<string>; expiresAt: number }>()

  function listedModel(provider: Provider): Promise<string> {
    const known = listed.get(provider.name)
    if (known?.baseUrl === provider.baseUrl && known.expiresAt > Date.now()) return known.model
    const model = firstListedModel(provider, outbound)
    listed.set(provider.name, { baseUrl: provider.baseUrl, model, expiresAt: Date.now() + LISTED_MODEL_MS })
    model.catch(() => listed.delete(provider.name))
    return model
  }

  return async (settings = {}) => {
    if (settings.provider === DRY_RUN_PROVIDER) return dryRunModel
    const all = await providers()
    if (settings.provider === undefined && all.length === 0) return dryRunModel

    const provider = settings.provider === undefined ? all[0] : all.find(({ name }) => name === settings.provider)
    if (!provider) {
      const names = [...all.map(({ name }) => name), DRY_RUN_PROVIDER].join(', ')
      throw new BatonError(
        'unknown-provider',
        `There is no provider named "${settings.provider}". Add it in Settings, or give the agent one of these: ${names}.`,
      )
    }
    const name = settings.name || provider.model || (await listedModel(provider))
    return createOpenAiModel({ provider, settings: { ...settings, name }, outbound })
  }
}
