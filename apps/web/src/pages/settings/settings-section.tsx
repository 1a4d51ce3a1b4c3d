import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, type RouterOutputs, trpc } from '../../base/api/trpc.ts'
import { Card } from '../../base/ui/card.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'

export type Settings = RouterOutputs['settings']['get']

export const reloadSettings = () => queryClient.invalidateQueries(trpc.settings.pathFilter())

interface SettingsSectionProps {
  id: string
  title: string
  description: string
  children: (settings: Settings) => ReactNode
}

/** A titled card whose content waits for the installation's settings. */
export function SettingsSection({ id, title, description, children }: SettingsSectionProps) {
  const { data, error, refetch } = useQuery(trpc.settings.get.queryOptions())
  return (
    <section aria-labelledby={id} className="flex flex-col gap-3">
      <div>
        <h2 id={id} className="font-semibold text-lg">
          {title}
        </h2>
        <p className="text-muted">{description}</p>
      </div>
      <Card>
        {data && children(data)}
        {!data && !error && <SkeletonRows label={`Loading ${title.toLowerCase()}`} />}
        {!data && error && (
          <ErrorState title="This setting could not be loaded" message={errorMessage(error)} onRetry={refetch} />
        )}
      </Card>
    </section>
  )
}
