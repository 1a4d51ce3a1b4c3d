import { agentTitle, COMPARE_CHANNEL, COPILOT_CHANNEL, TRIAL_CHANNEL } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import { MessageSquareText, ThumbsDown, ThumbsUp } from 'lucide-react'
import type { RouterOutputs } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { formatMoment, formatShortMoment, formatTokens, joinFigures } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { channelLabel } from '../../kinds/channel-label.ts'
import { StatusBadge } from '../../run-view/spans/status-badge.tsx'

type ListedRun = RouterOutputs['runs']['list']['runs'][number]

function Row({ run, selected }: { run: ListedRun; selected: boolean }) {
  const agent = useDocument((project) => agentTitle(project, run.agent))
  const isOfDraft = ![COMPARE_CHANNEL, COPILOT_CHANNEL, TRIAL_CHANNEL].includes(run.channel)
  return (
    <Link
      to="."
      search={(search) => ({ ...search, run: run.id, span: undefined })}
      className={`grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-2 gap-y-1 border-b px-3.5 py-2.5 -outline-offset-2 ${selected ? 'bg-accent-soft' : 'hover:bg-hover'}`}
    >
      <span dir="auto" className="truncate font-medium">
        {run.message}
      </span>
      <span className="flex gap-1">
        {run.failedCalls > 0 && <Badge tone="warning">{countOf(run.failedCalls, 'failed call')}</Badge>}
        {run.rating && (
          <Badge
            role="img"
            aria-label={`Rated ${run.rating.rating}`}
            title={run.rating.comment ?? `Rated ${run.rating.rating}`}
            tone={run.rating.rating === 'up' ? 'success' : 'danger'}
          >
            {run.rating.rating === 'up' ? <ThumbsUp /> : <ThumbsDown />}
            {run.rating.comment && <MessageSquareText />}
          </Badge>
        )}
        <StatusBadge status={run.status} />
      </span>
      <span className="col-span-2 flex items-center gap-2 text-muted text-sm">
        {run.version === null ? (
          (run.isFork || isOfDraft) && (
            <Badge className={selected ? 'bg-surface' : undefined}>{run.isFork ? 'Fork' : 'Draft'}</Badge>
          )
        ) : (
          <Badge tone="trigger">Live v{run.version}</Badge>
        )}
        <span title={run.channel || undefined} className="truncate">
          {joinFigures(run.channel ? channelLabel(run.channel) : agent, formatTokens(run.usage))}
        </span>
        <time dateTime={run.createdAt} title={formatMoment(run.createdAt)} className="ms-auto shrink-0">
          {formatShortMoment(run.createdAt)}
        </time>
      </span>
    </Link>
  )
}

export function RunList({ runs, selectedId }: { runs: ListedRun[]; selectedId: string | undefined }) {
  return (
    <ul aria-label="Runs">
      {runs.map((run) => (
        <li key={run.id}>
          <Row run={run} selected={run.id === selectedId} />
        </li>
      ))}
    </ul>
  )
}
