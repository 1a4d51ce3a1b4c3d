import { MAX_FALLBACKS, type ModelChoice } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { type RouterOutputs, trpc } from '../../base/api/trpc.ts'
import { useProjectId } from '../document/document-store.ts'

export type Provider = RouterOutputs['providers']['list'][number]

/** No name means the default provider. */
export const providerNamed = (providers: Provider[] | undefined, name: string | undefined): Provider | undefined =>
  providers?.find((provider) => (name ? provider.name === name : provider.isDefault))

/** What a new fallback starts as: on a provider that is not asked yet, if there is one. Undefined if none can be added. */
export function nextFallback(
  providers: Provider[] | undefined,
  first: string | undefined,
  fallbacks: ModelChoice[],
): { provider: string } | undefined {
  const asked = [providerNamed(providers, first)?.name, ...fallbacks.map(({ provider }) => provider)]
  const next = providers?.find(({ name }) => !asked.includes(name)) ?? providers?.[0]
  return next && fallbacks.length < MAX_FALLBACKS ? { provider: next.name } : undefined
}

/** The providers that the open project may use, its default first. */
export const useProjectProviders = () => useQuery(trpc.providers.list.queryOptions({ projectId: useProjectId() }))
