import { headlineOf, labelledArguments, labelledLine } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import { formatMoment, formatShortMoment } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { customerName } from '../../panels/transcript/customer-name.ts'
import { SideBadge } from '../../run-view/approvals/circumstances.tsx'
import { Expiry } from '../../run-view/approvals/expiry.tsx'
import { verdictOf } from '../../run-view/approvals/verdict-of.ts'
import type { InboxItem } from './use-inbox.ts'

const PREVIEW_CHARS = 200

export function InboxRow({ item: { approval, project, version, isFork, customer, title } }: { item: InboxItem }) {
  const { approvalId, decision, startedAt, endedAt, expiresAt } = approval
  const args = decision?.arguments ?? approval.arguments
  const fields = approval.summary ? [] : labelledArguments(args, approval.parameters)
  const preview = fields.map(labelledLine).join(' · ')
  const verdict = endedAt && verdictOf(approval)
  const at = endedAt ?? startedAt
  return (
    <li>
      <Link
        to="/approvals/$id"
        params={{ id: approvalId }}
        search={({ tab }) => ({ tab })}
        activeOptions={{ includeSearch: false }}
        className="flex flex-col gap-1 border-b px-3.5 py-2.5 -outline-offset-2 hover:bg-hover aria-[current=page]:bg-accent-soft"
      >
        <span className="flex h-5 items-center justify-between gap-2">
          <span dir="auto" className="truncate font-semibold">
            {headlineOf(approval)}
          </span>
          {verdict && <Badge tone={verdict.tone}>{verdict.label}</Badge>}
          {!verdict && expiresAt && (
            <Badge tone="warning">
              <Expiry at={expiresAt} />
            </Badge>
          )}
        </span>
        <span dir="auto" className="truncate">
          {(preview || title).slice(0, PREVIEW_CHARS)}
        </span>
        <span className="flex items-center gap-2 text-muted text-sm">
          <SideBadge version={version} isFork={isFork} />
          <span className="truncate">
            {customer && (
              <>
                <bdi>{customerName(customer)}</bdi> ·{' '}
              </>
            )}
            {project}
          </span>
          <time dateTime={at} title={formatMoment(at)} className="ms-auto shrink-0">
            {formatShortMoment(at)}
          </time>
        </span>
      </Link>
    </li>
  )
}
