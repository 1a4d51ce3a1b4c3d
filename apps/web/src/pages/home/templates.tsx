import type { Project } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Card } from '../../base/ui/card.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { countAgents } from './project-row.tsx'
import { TeamSketch } from './team-sketch.tsx'

export function Templates({ onPick, onRetry }: { onPick: (template: Project) => void; onRetry: () => void }) {
  const {
    data: templates,
    error,
    isPending,
  } = useQuery(trpc.projects.templates.queryOptions(undefined, { staleTime: Infinity }))

  return (
    <section aria-labelledby="templates" className="flex flex-col gap-3">
      <h2 id="templates" className="font-semibold text-lg">
        Start from a template
      </h2>
      {error && (
        <Card>
          <ErrorState title="The templates could not be loaded" message={errorMessage(error)} onRetry={onRetry} />
        </Card>
      )}
      <div className="grid grid-cols-2 gap-4">
        {isPending && ['first', 'second'].map((key) => <Card key={key} className="h-44 motion-safe:animate-pulse" />)}
        {templates?.map(({ name, description, document }) => (
          <Card key={name} className="relative hover:border-accent-line">
            <div className="h-26 rounded-t-xl border-b bg-[radial-gradient(var(--color-line)_1px,transparent_1px)] bg-size-[14px_14px] bg-sunken">
              <TeamSketch project={document} />
            </div>
            <div className="px-4 py-3">
              <div className="flex items-center justify-between gap-2">
                <button
                  type="button"
                  aria-label={`Use the ${name} template`}
                  onClick={() => onPick(document)}
                  className="font-semibold outline-none after:absolute after:inset-0 after:rounded-xl focus-visible:after:outline-2 focus-visible:after:outline-accent"
                >
                  {name}
                </button>
                <Badge>{countAgents(Object.keys(document.agents ?? {}).length)}</Badge>
              </div>
              <p className="mt-0.5 text-muted text-sm">{description}</p>
            </div>
          </Card>
        ))}
      </div>
    </section>
  )
}
