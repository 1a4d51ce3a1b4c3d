import { useQuery } from '@tanstack/react-query'
import { Plus } from 'lucide-react'
import { useState } from 'react'
import { trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { ListSection } from '../../base/ui/list-section.tsx'
import type { Provider } from '../../editor/providers/provider.ts'
import { ProviderDialog } from './provider-dialog.tsx'
import { ProviderRow } from './provider-row.tsx'

/** The server lists the default first, which would move a row from under the pointer on Make default. */
const byName = (providers: Provider[]) => providers.toSorted((a, b) => a.name.localeCompare(b.name))

export function ProvidersSection() {
  const { data: providers, ...query } = useQuery(trpc.providers.list.queryOptions(undefined, { select: byName }))
  const [adding, setAdding] = useState(false)

  return (
    <>
      <ListSection
        title="Model providers"
        description="An agent uses the default unless it names another."
        actions={
          <Button variant="primary" disabled={!providers} onClick={() => setAdding(true)}>
            <Plus />
            Add provider
          </Button>
        }
        query={query}
        empty="None yet. Until you add one, agents use Dry run: a built-in stand-in that needs no key and simulates its replies."
        rows={providers?.map((provider) => (
          <ProviderRow key={provider.name} provider={provider} isOnly={providers.length === 1} />
        ))}
      />
      {adding && (
        <ProviderDialog takenNames={providers?.map(({ name }) => name) ?? []} onClose={() => setAdding(false)} />
      )}
    </>
  )
}
