import type { ReactNode } from 'react'
import { formatMoment } from '../../base/format/run-figures.ts'
import { cn } from '../../base/ui/cn.ts'

const clockFormat = new Intl.DateTimeFormat('en', { timeStyle: 'short' })

export const Time = ({ at }: { at: string }) => (
  <time dateTime={at} title={formatMoment(at)} className="whitespace-nowrap">
    {clockFormat.format(new Date(at))}
  </time>
)

/** The customer stands on one side, and the team with its agents on the other. */
export function Said({
  who,
  at,
  isTeam,
  children,
}: {
  who: string
  at?: string
  isTeam?: boolean
  children: ReactNode
}) {
  return (
    <article
      aria-label={`From ${who}`}
      className={cn(
        'flex min-w-0 max-w-[88%] flex-col gap-1.5 *:max-w-full',
        isTeam ? 'items-end self-end' : 'items-start self-start',
      )}
    >
      <p className="flex gap-2 text-muted text-sm">
        <bdi className="truncate font-medium text-fg">{who}</bdi>
        {at && <Time at={at} />}
      </p>
      {children}
    </article>
  )
}
