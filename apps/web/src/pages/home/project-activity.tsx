import { Link } from '@tanstack/react-router'
import { Inbox, TriangleAlert } from 'lucide-react'
import type { RouterOutputs } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { formatNumber } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'

export type Activity = RouterOutputs['insights']['activity'][string]

const THE_WEEK = { version: 'live', time: '7d' }

function Sparkline({ counts }: { counts: number[] }) {
  const most = Math.max(...counts)
  return (
    <span aria-hidden className="flex h-6 items-end gap-0.5">
      {counts.map((count, day) => (
        <span
          key={day}
          style={{ height: `${(100 * count) / most}%` }}
          className={`min-h-0.5 w-1.5 rounded-xs ${count > 0 ? 'bg-agent-solid' : 'bg-line-strong'}`}
        />
      ))}
    </span>
  )
}

function Traffic({ name, activity }: { name: string; activity: Activity | undefined }) {
  const total = activity?.liveRuns.reduce((sum, count) => sum + count, 0)
  if (!activity || !total) {
    return (
      <p className="text-muted text-sm">
        No live runs in 7 days
        {!!activity?.draftRuns && <span className="block">{countOf(activity.draftRuns, 'run')} of the draft</span>}
      </p>
    )
  }
  return (
    <Link
      to="/projects/$name/runs"
      params={{ name }}
      search={THE_WEEK}
      className="relative flex w-fit items-center gap-2.5 rounded-md text-sm hover:underline"
    >
      <Sparkline counts={activity.liveRuns} />
      <span className="text-muted">
        <span className="block font-medium text-fg tabular-nums">{countOf(total, 'live run')}</span> in 7 days
      </span>
    </Link>
  )
}

/** What needs somebody in a project, and its week's traffic. A quiet project has no `activity`. */
export function ProjectActivity({ name, activity }: { name: string; activity: Activity | undefined }) {
  return (
    <>
      {activity?.waiting && (
        <Link to="/approvals/$id" params={{ id: activity.waiting.oldestId }} className="relative flex rounded-full">
          <Badge tone="warning" className="h-6 hover:underline">
            <Inbox aria-hidden /> {formatNumber(activity.waiting.count)} to approve
          </Badge>
        </Link>
      )}
      {!!activity?.failed && (
        <Link
          to="/projects/$name/runs"
          params={{ name }}
          search={{ ...THE_WEEK, status: 'failed' }}
          className="relative flex rounded-full"
        >
          <Badge tone="danger" className="h-6 hover:underline">
            <TriangleAlert aria-hidden /> {formatNumber(activity.failed)} failed
          </Badge>
        </Link>
      )}
      <div className="max-md:-order-1 md:ms-3 md:w-40">
        <Traffic name={name} activity={activity} />
      </div>
    </>
  )
}
