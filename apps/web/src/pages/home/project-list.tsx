import { useQuery } from '@tanstack/react-query'
import { Workflow } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import { useHasRole } from '../../base/api/session.ts'
import { trpc } from '../../base/api/trpc.ts'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { ProjectRow } from './project-row.tsx'

export function ProjectList({ onRetry }: { onRetry: () => void }) {
  const builds = useHasRole('builder')
  const { data: projects, error } = useQuery(trpc.projects.list.queryOptions())

  if (!projects && error) {
    return <ErrorState title="Your projects could not be loaded" message={errorMessage(error)} onRetry={onRetry} />
  }
  if (!projects) return <SkeletonRows label="Loading projects" />
  if (projects.length === 0) {
    return (
      <EmptyState
        icon={<Workflow />}
        title="No projects yet"
        description={
          builds
            ? 'A project is a team of agents. Start a new one, pick a template below, or drop a YAML or JSON file on this page.'
            : 'A project shows here once one of its builders, or an admin, has added you to it.'
        }
        className="py-6"
      />
    )
  }
  return (
    <ul aria-label="Projects" className="divide-y">
      {projects.map((project) => (
        <ProjectRow key={project.id} project={project} />
      ))}
    </ul>
  )
}
