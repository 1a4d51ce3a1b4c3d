import type { UseQueryResult } from '@tanstack/react-query'
import { errorMessage } from '../../base/api/error-message.ts'
import type { RouterOutputs } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'

interface UsedByProps {
  query: UseQueryResult<RouterOutputs['secrets']['users'], unknown>
  /** The names of the projects that are about to lose it, if not all are. */
  among?: string[]
}

/** Names the projects that use what is about to be deleted, or taken from them. */
export function UsedBy({ query: { data, error }, among }: UsedByProps) {
  const users = data?.filter(({ project }) => among?.includes(project) ?? true)
  if (error) return <Callout tone="danger">Baton could not tell who uses it. {errorMessage(error)}</Callout>
  if (!users) return <Spinner label="Looking for projects that use it" />
  if (users.length === 0) return among ? null : <p className="text-muted">No draft or live version uses it.</p>
  return (
    <Callout tone="warning">
      It is in use in {countOf(users.length, 'project')}
      {among && ' that would lose it at once'}:
      <ul aria-label="Used by" className="mt-1 max-h-48 overflow-y-auto">
        {users.map(({ project, draft, live }) => (
          <li key={project} className="wrap-anywhere">
            <span className="font-medium">{project}</span> (
            {[live && 'live version', draft && 'draft'].filter(Boolean).join(' and ')})
          </li>
        ))}
      </ul>
    </Callout>
  )
}
