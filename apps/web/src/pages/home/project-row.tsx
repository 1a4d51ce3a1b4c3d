import { Link } from '@tanstack/react-router'
import { countOf } from '../../base/format/count-of.ts'
import { timeAgo } from '../../base/format/time-ago.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { ProjectMenu } from './project-menu.tsx'
import type { ProjectSummary } from './project-requests.ts'

export const countAgents = (count: number): string => (count === 0 ? 'No agents' : countOf(count, 'agent'))

export function ProjectRow({ project }: { project: ProjectSummary }) {
  const updatedAt = new Date(project.updatedAt)
  return (
    <li className="relative flex h-15 items-center gap-3 ps-4 pe-3 first:rounded-t-xl last:rounded-b-xl hover:bg-sunken">
      <span
        aria-hidden
        className="grid size-8 shrink-0 place-items-center rounded-lg bg-agent-soft font-semibold text-agent uppercase"
      >
        {project.name[0]}
      </span>
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-2">
          <Link
            to="/projects/$name"
            params={{ name: project.name }}
            className="truncate font-semibold outline-none after:absolute after:inset-0 after:rounded-xl after:-outline-offset-2 focus-visible:after:outline-2 focus-visible:after:outline-accent"
          >
            {project.name}
          </Link>
          {project.liveVersion !== null && <Badge tone="success">Live: v{project.liveVersion}</Badge>}
        </div>
        {project.description && (
          <p dir="auto" className="w-fit max-w-full truncate text-muted text-sm">
            {project.description}
          </p>
        )}
      </div>
      <span className="w-24 text-end text-muted text-sm">{countAgents(project.agentCount)}</span>
      <time dateTime={updatedAt.toISOString()} className="w-38 text-end text-muted text-sm">
        Edited {timeAgo(updatedAt, Date.now())}
      </time>
      <ProjectMenu project={project} />
    </li>
  )
}
