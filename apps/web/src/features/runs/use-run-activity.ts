import { useMemo } from 'react'
import { useLightCanvas } from './activity-store.ts'
import { activityOf } from './run-activity.ts'
import type { RunSnapshot } from './run-feed.ts'

/** Lights the agents and tools that are at work in a run, while the calling component is mounted. */
export function useRunActivity({ log, seq }: RunSnapshot): void {
  useLightCanvas(useMemo(() => (log && seq !== undefined ? activityOf(log.state) : undefined), [log, seq]))
}
