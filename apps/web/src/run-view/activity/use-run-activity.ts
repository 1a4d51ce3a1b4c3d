import { useMemo } from 'react'
import type { RunSnapshot } from '../feed/run-feed.ts'
import { useLightCanvas } from './activity-store.ts'
import { activityOf } from './run-activity.ts'

/** Lights the agents and tools that are at work in a run, while the calling component is mounted. */
export function useRunActivity({ log, seq }: RunSnapshot): void {
  useLightCanvas(useMemo(() => (log && seq !== undefined ? activityOf(log.state) : undefined), [log, seq]))
}
