import { type ApprovalSpan, headlineOf } from '@baton/spec'
import { formatMoment, formatShortMoment } from '../../base/format/run-figures.ts'
import { verdictOf } from './verdict-of.ts'

/** The record of an approval that is no longer pending. */
export function DecisionLine({ approval }: { approval: ApprovalSpan }) {
  const { name, endedAt } = approval
  const { Icon, label, by, reason, note } = verdictOf(approval)
  return (
    <p className="flex gap-1.5 text-muted text-sm">
      <Icon aria-hidden className="mt-0.5 size-3.5 shrink-0" />
      <span className="wrap-anywhere min-w-0">
        <bdi title={name} className="font-medium text-fg">
          {headlineOf(approval)}
        </bdi>{' '}
        {label.toLowerCase()}
        {by ? ` by ${by}` : `: ${note}`}
        {reason && (
          <>
            : <q dir="auto">{reason}</q>
          </>
        )}
        {endedAt && (
          <>
            {' · '}
            <time dateTime={endedAt} title={formatMoment(endedAt)} className="whitespace-nowrap">
              {formatShortMoment(endedAt)}
            </time>
          </>
        )}
      </span>
    </p>
  )
}
