import { skipToken, useQuery } from '@tanstack/react-query'
import { useId, useState } from 'react'
import { trpcClient } from '../../base/api/trpc.ts'
import type { Provider } from '../../editor/providers/provider.ts'

const LIST_LIFETIME_MS = 5 * 60_000

/** Offers a provider's models in a text input. Spread `input` on that, and render `list` beside it. */
export function useModelNames(provider: Provider | undefined) {
  const listId = useId()
  // Listing calls the provider, which merely looking at a form should not do.
  const [isInUse, setInUse] = useState(false)
  const hasList = provider?.api !== 'bedrock'
  const source = provider && {
    name: provider.name,
    preset: provider.preset,
    api: provider.chosenApi,
    baseUrl: provider.baseUrl,
  }
  const { data, error } = useQuery({
    queryKey: ['provider-models', source],
    queryFn: source && hasList && isInUse ? () => trpcClient.providers.models.mutate(source) : skipToken,
    staleTime: LIST_LIFETIME_MS,
    retry: false,
  })
  const startUsing = () => setInUse(true)
  return {
    isInUse,
    hasList,
    error,
    input: { list: listId, spellCheck: false, onFocus: startUsing, onPointerEnter: startUsing },
    list: (
      <datalist id={listId}>
        {data?.names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    ),
  }
}
