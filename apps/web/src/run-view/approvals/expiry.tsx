import { useEffect, useState } from 'react'
import { formatDuration, formatMoment } from '../../base/format/run-figures.ts'

/** Counts down to an approval's time-out. */
export function Expiry({ at }: { at: string }) {
  const [nowMs, setNowMs] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), 1000)
    return () => clearInterval(timer)
  }, [])
  const seconds = Math.ceil((Date.parse(at) - nowMs) / 1000)
  const left = seconds < 60 ? `${seconds} s` : formatDuration(Math.round(seconds / 60) * 60_000)
  return (
    <time dateTime={at} title={formatMoment(at)} className="tabular-nums">
      {seconds > 0 ? `Times out in ${left}` : 'Timing out'}
    </time>
  )
}
