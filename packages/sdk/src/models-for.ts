import {
  createModelResolver,
  ENVIRONMENT_PROVIDER,
  type Provider as ModelProvider,
  providerFromEnvironment,
} from '@baton/adapters'
import type { ResolveModel } from '@baton/engine'
import { BatonError, DRY_RUN_PROVIDER, deploymentOf, own, reachableAgents } from '@baton/spec'
import { outbound } from './outbound.ts'
import { nameInCode, type Program } from './program.ts'
import { readProvider } from './read-provider.ts'
import type { Settings } from './types.ts'

const MAX_RESOLVERS = 100

/** A resolver remembers which model its server lists, which spares each run a request. */
const resolvers = new Map<string, ResolveModel>()

function resolverOf(provider?: ModelProvider): ResolveModel {
  const key = JSON.stringify([provider])
  const resolver =
    resolvers.get(key) ?? createModelResolver({ providers: async () => (provider ? [provider] : []), outbound })
  if (resolvers.size >= MAX_RESOLVERS) resolvers.clear()
  resolvers.set(key, resolver)
  return resolver
}

function findProvider(program: Program, { providers = {} }: Settings, agent: string, wanted?: string): ModelProvider {
  const name = wanted ?? Object.keys(providers)[0] ?? ENVIRONMENT_PROVIDER
  const given = program.providers?.get(name) ?? own(providers, name)
  const provider = given
    ? readProvider(name, given)
    : name === ENVIRONMENT_PROVIDER && providerFromEnvironment(process.env)
  if (provider) return provider
  const subject = `The agent "${nameInCode(program, agent)}"`
  if (name !== ENVIRONMENT_PROVIDER) {
    const message = `${subject} uses the provider "${name}". Give it in the options: { providers: { '${name}': { baseUrl, apiKey } } }.`
    throw new BatonError('unknown-provider', message)
  }
  const message = `${subject} has no model to call. Set OPENAI_API_KEY or OPENAI_BASE_URL, or give { providers } in the options. To simulate the models, give { dryRun: true }.`
  throw new BatonError('no-provider', message)
}

/** Finds the provider of every agent that a run can reach, so that a missing one stops it before anything is done. */
export function modelsFor(program: Program, settings: Settings): ResolveModel {
  const found = new Map<string | undefined, ResolveModel>()
  for (const agent of settings.dryRun ? [] : reachableAgents(program.project, program.agent).keys()) {
    const deployment = deploymentOf(program.project, agent)
    const wanted = deployment?.model?.provider
    if (!deployment || wanted === DRY_RUN_PROVIDER || found.has(wanted)) continue
    found.set(wanted, resolverOf(findProvider(program, settings, agent, wanted)))
  }
  return (model) => found.get(model?.provider)?.(model) ?? resolverOf()({ provider: DRY_RUN_PROVIDER })
}
