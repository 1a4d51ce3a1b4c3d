import { skipToken, useQuery } from '@tanstack/react-query'
import { useId, useState } from 'react'
import { errorMessage } from '../../api/error-message.ts'
import { type RouterOutputs, trpcClient } from '../../api/trpc.ts'
import type { Binding } from './binding.ts'
import { parseText, TextField } from './text-field.tsx'

const LIST_LIFETIME_MS = 5 * 60_000

interface ModelNameFieldProps {
  binding: Binding<string>
  provider: RouterOutputs['providers']['list'][number] | undefined
  /** If not, the field shows only to edit a name that the document has. */
  isOffered: boolean
}

export function ModelNameField({ binding, provider, isOffered }: ModelNameFieldProps) {
  const listId = useId()
  // Listing calls the provider, which merely looking at an agent should not do.
  const [isInUse, setInUse] = useState(false)
  const source = provider && { name: provider.name, preset: provider.preset, baseUrl: provider.baseUrl }
  const models = useQuery({
    queryKey: ['provider-models', source],
    queryFn: source && isInUse ? () => trpcClient.providers.models.mutate(source) : skipToken,
    staleTime: LIST_LIFETIME_MS,
    retry: false,
  })
  if (!isOffered && !isInUse && binding.value === undefined) return null

  const startUsing = () => setInUse(true)
  const hint = models.error
    ? `Its models could not be listed, so type the name. ${errorMessage(models.error)}`
    : provider && `Pick one of its models or type a name. Left empty, it is ${provider.model}.`

  return (
    <>
      <TextField
        binding={binding}
        label="Model Name"
        placeholder={provider?.model}
        hint={hint}
        parse={(text) => parseText(text.trim())}
        input={{ list: listId, spellCheck: false, onFocus: startUsing, onPointerEnter: startUsing }}
      />
      <datalist id={listId}>
        {models.data?.names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  )
}
