import { type Model, ModelError, type ResolveModel } from '@baton/engine'
import {
  BatonError,
  DRY_RUN_PROVIDER,
  type Failure,
  type ModelChoice,
  type ModelSettings,
  writeJson,
} from '@baton/spec'
import { LRUCache } from 'lru-cache'
import type { OutboundClient } from '../outbound/outbound-client.ts'
import { defaultModel } from './catalog/default-model.ts'
import { createModel, ModelState } from './create-model.ts'
import { dryRunModel } from './dry-run/dry-run-model.ts'
import type { Provider } from './provider.ts'
import { Outages } from './traffic/outages.ts'

/** Long enough to spare a run a request per agent, short enough to notice a server restarted with another model. */
const LISTED_MODEL_MS = 60_000

export interface ModelSource {
  /** The default first. It is asked each time, so that a change in Settings applies at once. */
  providers(): Promise<Provider[]>
  /** For the agents that name no provider, and no fallbacks of their own. */
  fallbacks?(): Promise<ModelChoice[]>
}

export interface ModelResolverOptions extends ModelSource {
  outbound: OutboundClient
}

/** One of the models that an agent may be given. What is known of a provider is dropped when its settings change. */
interface Candidate {
  choice: ModelChoice
  provider: Provider | undefined
  providerKey: string
  /** Empty if the provider's list decides. */
  name: string
}

function candidatesFor({ fallbacks = [], ...first }: ModelSettings, providers: Provider[]): Candidate[] {
  const { name: _, ...inherited } = first
  return [first, ...fallbacks.map((fallback) => ({ ...inherited, ...fallback }))].map((choice) => {
    const provider =
      choice.provider === undefined ? providers[0] : providers.find(({ name }) => name === choice.provider)
    return {
      choice,
      provider,
      providerKey: writeJson(provider ?? null),
      name: choice.name || provider?.model || '',
    }
  })
}

function unknownProvider(name: string | undefined, providers: Provider[]): BatonError {
  const names = [...providers.map((provider) => provider.name), DRY_RUN_PROVIDER].join(', ')
  const message = `There is no provider named "${name}". Add it in Settings, or give the agent one of these: ${names}.`
  return new BatonError('unknown-provider', message)
}

/** The resolver keeps what its models have taught it, so a process should have one. */
export const createModelResolver = (options: ModelResolverOptions): ResolveModel =>
  createModelResolvers(options.outbound)(options)

/** For a process whose projects have different providers. Its resolvers share what they learn. */
export function createModelResolvers(outbound: OutboundClient): (source: ModelSource) => ResolveModel {
  const listed = new LRUCache<string, string, Provider>({
    max: 100,
    ttl: LISTED_MODEL_MS,
    // A list that is out of reach for a moment must not end a run.
    fetchMethod: (_key, stale, { context }): Promise<string> =>
      defaultModel(context, outbound).catch((error) => stale ?? Promise.reject(error)),
  })
  const states = new LRUCache<string, ModelState>({ max: 1_000, memoMethod: () => new ModelState() })
  const outages = new Outages()

  async function modelOf({ choice, provider, providerKey, name: chosen }: Candidate, all: Provider[]): Promise<Model> {
    if (!provider) throw unknownProvider(choice.provider, all)
    const name = chosen || (await listed.forceFetch(providerKey, { context: provider }))
    return createModel({ provider, settings: { ...choice, name }, outbound, state: states.memo(providerKey + name) })
  }

  /** The first candidate that can be used, with the rest behind it. */
  async function firstOf(
    [candidate, ...rest]: [Candidate, ...Candidate[]],
    all: Provider[],
    passedOver: Failure[],
  ): Promise<Model> {
    const { providerKey, name } = candidate
    const [next, ...later] = rest
    let failure: unknown
    const moveOn = (reasons: Failure[]) => {
      if (failure instanceof ModelError) outages.note(providerKey, name, failure)
      return firstOf([next as Candidate, ...later], all, reasons)
    }
    let model: Model
    try {
      model = await modelOf(candidate, all)
    } catch (error) {
      if (!next || !(error instanceof BatonError)) throw error
      failure = error
      return moveOn([...passedOver, { code: error.code, message: error.message }])
    }
    return {
      ...model,
      ...(passedOver.length > 0 && { passedOver }),
      ...(next && { fallback: () => moveOn([]) }),
      async generate(request, call) {
        const response = await model.generate(request, call).catch((error) => {
          failure = error
          throw error
        })
        outages.clear(providerKey, name)
        return response
      },
    }
  }

  async function resolve({ providers, fallbacks }: ModelSource, settings: ModelSettings = {}): Promise<Model> {
    if (settings.provider === DRY_RUN_PROVIDER) return dryRunModel
    const all = await providers()
    if (settings.provider === undefined && all.length === 0) return dryRunModel

    const spares = settings.fallbacks ?? (settings.provider === undefined ? await fallbacks?.() : undefined)
    const candidates = candidatesFor({ ...settings, fallbacks: spares }, all)
    const outageOf = ({ providerKey, name }: Candidate) => outages.of(providerKey, name)
    // One that is down goes to the end, and not away: the others may fail too.
    const [up, down] = [candidates.filter((one) => !outageOf(one)), candidates.filter(outageOf)]
    const passedOver = candidates.slice(0, up[0] ? candidates.indexOf(up[0]) : 0).flatMap((one) => outageOf(one) ?? [])
    return firstOf([...up, ...down] as [Candidate], all, passedOver)
  }

  return (source) => (settings) => resolve(source, settings)
}
