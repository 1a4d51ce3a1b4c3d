import { type ReactNode, useId } from 'react'
import { errorMessage } from '../api/error-message.ts'
import { Card } from './card.tsx'
import { ErrorState } from './error-state.tsx'
import { SkeletonRows } from './skeleton-rows.tsx'

interface ListSectionProps {
  title: string
  description: string
  actions?: ReactNode
  query: { error: unknown; refetch(): unknown }
  /** Undefined until they have been loaded. */
  rows: ReactNode[] | undefined
  empty?: string
}

export function ListSection({ title, description, actions, query, rows, empty }: ListSectionProps) {
  const id = useId()
  return (
    <section aria-labelledby={id} className="flex flex-col gap-3">
      <div className="flex items-end gap-2">
        <div className="me-auto">
          <h2 id={id} className="font-semibold text-lg">
            {title}
          </h2>
          <p className="text-muted">{description}</p>
        </div>
        {actions}
      </div>
      <Card>
        {!rows && !query.error && <SkeletonRows label={`Loading ${title}`} />}
        {!rows && !!query.error && (
          <ErrorState
            title="This list could not be loaded"
            message={errorMessage(query.error)}
            onRetry={query.refetch}
          />
        )}
        {rows?.length === 0 && <p className="px-4 py-4.5 text-muted">{empty}</p>}
        {!!rows?.length && (
          <ul aria-label={title} className="divide-y *:flex *:min-h-15 *:items-center *:gap-3 *:py-2.5 *:ps-4 *:pe-3">
            {rows}
          </ul>
        )}
      </Card>
    </section>
  )
}
