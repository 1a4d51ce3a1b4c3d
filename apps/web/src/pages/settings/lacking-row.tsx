import { useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { TriangleAlert } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { useIsAdmin } from '../../base/api/session.ts'
import { type RouterOutputs, trpc } from '../../base/api/trpc.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { ListRow } from '../../base/ui/list-row.tsx'
import { requestFocus } from '../../editor/view/focus-request.ts'
import { PROJECT_SETTINGS } from '../../editor/view/project-search.ts'
import { selectionAt, selectionPath } from '../../editor/view/selection.ts'

export type Lack = RouterOutputs['grants']['lacking'][number]

/** The names that projects need and do not have. Only admins learn of them. */
export function useLacking(kind: Lack['kind']): Lack[] {
  const { data = [] } = useQuery(trpc.grants.lacking.queryOptions(undefined, { enabled: useIsAdmin(), gcTime: 0 }))
  return data.filter((lack) => lack.kind === kind)
}

function PlaceLink({ name, path }: Lack['projects'][number]) {
  const selection = selectionAt(path)
  return (
    <Link
      to="/projects/$name"
      params={{ name }}
      search={{ select: selection ? selectionPath(selection) : PROJECT_SETTINGS }}
      onClick={() => requestFocus(path)}
      className="rounded-sm text-accent underline"
    >
      {name}
    </Link>
  )
}

export function LackingRow({ lack, children }: { lack: Lack; children: ReactNode }) {
  return (
    <ListRow
      icon={<TriangleAlert />}
      tile="bg-warning-soft text-warning"
      title={
        <>
          {lack.name} <Badge tone="warning">Missing</Badge>
        </>
      }
      details={
        <p>
          Needed by{' '}
          {lack.projects.map((project, index) => (
            <Fragment key={project.id}>
              {index > 0 && ', '}
              <PlaceLink {...project} />
            </Fragment>
          ))}
        </p>
      }
    >
      {children}
    </ListRow>
  )
}
