import type { A2aTool } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { trpcClient } from '../../base/api/trpc.ts'
import type { Binding } from '../../fields/form/binding.ts'
import { draftInput } from '../../fields/form/draft-input.ts'

/** The card for the address and credentials that the form shows. It is read only on `refetch`: opening a project calls nothing. */
export function useAgentCard(binding: Binding<A2aTool>) {
  const { url = '', headers, oauth } = binding.value ?? {}
  const tool = { kind: 'a2a', url, headers, oauth } as const
  return useQuery({
    queryKey: ['a2a-card', tool],
    queryFn: ({ signal }) => trpcClient.a2a.card.mutate({ ...draftInput(binding), tool }, { signal }),
    enabled: false,
    retry: false,
  })
}
