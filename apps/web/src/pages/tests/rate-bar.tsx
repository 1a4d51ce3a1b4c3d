import type { PassRate } from '@baton/spec'
import { percent } from '@baton/spec'

export const BAND = 'The band is where the true rate lies, with 95% confidence.'

/** A pass rate, as a dot in the band of its uncertainty. */
export function RateBar({ passRate, interval: { low, high } }: PassRate) {
  return (
    <div className="flex items-center gap-3 tabular-nums">
      <span className="w-13 shrink-0 font-semibold text-lg">{percent(passRate)}</span>
      <div aria-hidden className="relative h-2 min-w-12 flex-1 rounded-full bg-active">
        <div
          className="absolute inset-y-0 rounded-full bg-accent-solid/35"
          style={{ insetInlineStart: percent(low), width: percent(high - low) }}
        />
        <div
          className="absolute -inset-y-0.5 -ms-1.5 w-3 rounded-full border-2 border-surface bg-accent-solid"
          style={{ insetInlineStart: percent(passRate) }}
        />
      </div>
      <span className="w-19 shrink-0 whitespace-nowrap text-muted text-sm">
        {percent(low).slice(0, -1)}–{percent(high)}
      </span>
    </div>
  )
}
