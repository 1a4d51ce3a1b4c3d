import { countOf } from '../../../base/format/count-of.ts'
import { cn } from '../../../base/ui/cn.ts'
import { edgeKey, useTrafficStore } from '../traffic/edge-counts.ts'

const MIN_BAND = 4
const MAX_BAND = 18

/** A band below the line, as wide as its calls are frequent. */
export function TrafficBand({ caller, names, path }: { caller: string; names: string[]; path: string }) {
  const share = useTrafficStore(({ counts, greatest }) =>
    counts ? names.reduce((sum, name) => sum + (counts.get(edgeKey(caller, name)) ?? 0), 0) / greatest : 0,
  )
  if (!share) return null
  const width = MIN_BAND + (MAX_BAND - MIN_BAND) * Math.min(share, 1)
  return <path d={path} strokeWidth={width} className="fill-none stroke-agent-solid/25" />
}

export function TrafficCount({ caller, name }: { caller: string; name: string }) {
  const count = useTrafficStore(({ counts }) => counts?.get(edgeKey(caller, name)))
  if (count === undefined) return null
  return (
    <span
      className={cn(
        'rounded-full px-1.5 font-medium text-xs tabular-nums',
        count > 0 ? 'bg-accent-solid text-on-accent' : 'bg-active text-muted',
      )}
    >
      {count > 0 ? countOf(count, 'time') : 'Not taken'}
    </span>
  )
}
