import {
  createModelResolver,
  ENVIRONMENT_PROVIDER,
  type Provider as ModelProvider,
  providerFromEnvironment,
} from '@baton/adapters'
import type { ResolveModel } from '@baton/engine'
import {
  BatonError,
  DRY_RUN_PROVIDER,
  deploymentOf,
  type ModelSettings,
  own,
  reachableAgents,
  writeJson,
} from '@baton/spec'
import { outbound } from './outbound.ts'
import { nameInCode, type Program } from './program.ts'
import { readProvider } from './read-provider.ts'
import type { Settings } from './types.ts'

const MAX_RESOLVERS = 100

/** A resolver remembers what its servers list and refuse, and queues the calls to them, across runs. */
const resolvers = new Map<string, ResolveModel>()

function resolverOf(providers: ModelProvider[]): ResolveModel {
  const key = writeJson(providers)
  const resolver = resolvers.get(key) ?? createModelResolver({ providers: async () => providers, outbound })
  if (resolvers.size >= MAX_RESOLVERS) resolvers.clear()
  resolvers.set(key, resolver)
  return resolver
}

function findProvider(program: Program, { providers = {} }: Settings, subject: string, wanted?: string): ModelProvider {
  const name = wanted ?? Object.keys(providers)[0] ?? ENVIRONMENT_PROVIDER
  const given = program.providers?.get(name) ?? own(providers, name)
  const provider = given
    ? readProvider(name, given)
    : name === ENVIRONMENT_PROVIDER && providerFromEnvironment(process.env)
  if (provider) return provider
  if (name !== ENVIRONMENT_PROVIDER) {
    const message = `${subject} uses the provider "${name}". Give it in the options: { providers: { '${name}': { baseUrl, apiKey } } }.`
    throw new BatonError('unknown-provider', message)
  }
  const message = `${subject} has no model to call. Set OPENAI_API_KEY or OPENAI_BASE_URL, or give { providers } in the options. To simulate the models, give { dryRun: true }.`
  throw new BatonError('no-provider', message)
}

/** Finds the provider of every agent and judge that a run can reach, so that a missing one stops it before anything is done. */
export function modelsFor(program: Program, settings: Settings): ResolveModel {
  if (settings.dryRun) return () => resolverOf([])({ provider: DRY_RUN_PROVIDER })
  const found = new Map<string | undefined, ModelProvider>()
  function find(subject: string, { provider, fallbacks = [] }: ModelSettings = {}): void {
    if (provider === DRY_RUN_PROVIDER) return
    for (const wanted of [provider, ...fallbacks.map((fallback) => fallback.provider ?? provider)]) {
      if (!found.has(wanted)) found.set(wanted, findProvider(program, settings, subject, wanted))
    }
  }
  for (const agent of reachableAgents(program.project, program.agent).keys()) {
    const deployment = deploymentOf(program.project, agent)
    if (deployment) find(`The agent "${nameInCode(program, agent)}"`, deployment.model)
  }
  for (const [name, { criterion, model }] of Object.entries(program.project.guardrails ?? {})) {
    if (criterion) find(`The guardrail "${name}"`, model)
  }
  // The default goes first.
  return resolverOf([found.get(undefined) ?? [], ...found.values()].flat())
}
