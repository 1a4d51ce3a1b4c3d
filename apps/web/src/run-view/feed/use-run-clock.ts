import { hasEnded, type RunState } from '@baton/spec'
import { useEffect, useReducer } from 'react'

/** The time up to which a run is drawn: its end, or the present, which then ticks. */
export function useRunClock({ status, endedAt, lastEventAt }: RunState): number {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0)
  useEffect(() => {
    if (hasEnded(status)) return
    const timer = setInterval(tick, status === 'running' ? 200 : 1000)
    return () => clearInterval(timer)
  }, [status])
  // The server's clock may be ahead of this one.
  return endedAt ? Date.parse(endedAt) : Math.max(Date.now(), Date.parse(lastEventAt))
}
