import { useQuery } from '@tanstack/react-query'
import { Workflow } from 'lucide-react'
import { trpc } from '../../base/api/trpc.ts'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { ProjectActivity } from './project-activity.tsx'
import type { ProjectSummary } from './project-requests.ts'
import { ProjectRow } from './project-row.tsx'

const REFRESH_MS = 30_000

export function ProjectList({ projects }: { projects: ProjectSummary[] }) {
  // Asked apart from the list, which never waits for it.
  const { data: activities, error } = useQuery(
    trpc.insights.activity.queryOptions(undefined, { refetchInterval: REFRESH_MS }),
  )
  if (projects.length === 0) {
    return (
      <EmptyState
        icon={<Workflow />}
        title="No projects yet"
        description="A project shows here once one of its builders, or an admin, has added you to it."
      />
    )
  }
  return (
    <ul aria-label="Projects" className="divide-y">
      {projects.map((project) => (
        <ProjectRow key={project.id} project={project}>
          {activities && <ProjectActivity name={project.name} activity={activities[project.id]} />}
          {!activities && error && <p className="text-muted text-sm">Its runs could not be counted</p>}
        </ProjectRow>
      ))}
    </ul>
  )
}
