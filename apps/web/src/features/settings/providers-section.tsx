import { useQuery } from '@tanstack/react-query'
import { FlaskConical, Plus } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../api/error-message.ts'
import { trpc } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { Card } from '../../ui/card.tsx'
import { EmptyState } from '../../ui/empty-state.tsx'
import { ErrorState } from '../../ui/error-state.tsx'
import { SkeletonRows } from '../../ui/skeleton-rows.tsx'
import type { Provider } from './provider.ts'
import { ProviderDialog } from './provider-dialog.tsx'
import { ProviderRow } from './provider-row.tsx'

/** The server lists the default first, which would move a row from under the pointer on Make default. */
const byName = (providers: Provider[]) => providers.toSorted((a, b) => a.name.localeCompare(b.name))

export function ProvidersSection() {
  const { data: providers, error, refetch } = useQuery(trpc.providers.list.queryOptions(undefined, { select: byName }))
  const [adding, setAdding] = useState(false)

  return (
    <section aria-labelledby="providers" className="flex flex-col gap-3">
      <div className="flex items-end justify-between gap-4">
        <div>
          <h2 id="providers" className="font-semibold text-lg">
            Model providers
          </h2>
          <p className="text-muted">Shared by all projects. An agent uses the default unless it names another.</p>
        </div>
        <Button variant="primary" disabled={!providers} onClick={() => setAdding(true)}>
          <Plus />
          Add provider
        </Button>
      </div>
      <Card>
        {!providers && !error && <SkeletonRows label="Loading providers" />}
        {!providers && error && (
          <ErrorState title="The providers could not be loaded" message={errorMessage(error)} onRetry={refetch} />
        )}
        {providers?.length === 0 && (
          <EmptyState
            icon={<FlaskConical />}
            title="No providers yet"
            description="Until you add one, agents use Dry run: a built-in stand-in that needs no key and simulates its replies."
          />
        )}
        {!!providers?.length && (
          <ul aria-label="Providers" className="divide-y">
            {providers.map((provider) => (
              <ProviderRow key={provider.name} provider={provider} isOnly={providers.length === 1} />
            ))}
          </ul>
        )}
      </Card>
      {adding && (
        <ProviderDialog takenNames={providers?.map(({ name }) => name) ?? []} onClose={() => setAdding(false)} />
      )}
    </section>
  )
}
