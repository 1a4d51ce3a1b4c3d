import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { countOf } from '../../base/format/count-of.ts'
import { timeAgo } from '../../base/format/time-ago.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { ProjectMenu } from './project-menu.tsx'
import type { ProjectSummary } from './project-requests.ts'

/** `children` are its figures. */
export function ProjectRow({ project, children }: { project: ProjectSummary; children: ReactNode }) {
  const updatedAt = new Date(project.updatedAt)
  return (
    <li className="relative flex min-h-16 items-center gap-x-3 gap-y-2 py-2.5 max-md:flex-wrap ps-4 pe-3 first:rounded-t-xl last:rounded-b-xl hover:bg-sunken">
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
      <div className="flex items-center gap-2 max-md:order-1 max-md:basis-full max-md:flex-wrap">{children}</div>
      <p className="w-36 text-muted text-sm max-lg:hidden">
        {project.agentCount === 0 ? 'No agents' : countOf(project.agentCount, 'agent')}
        <time dateTime={updatedAt.toISOString()} className="block">
          Edited {timeAgo(updatedAt, Date.now())}
        </time>
      </p>
      <ProjectMenu project={project} />
    </li>
  )
}
