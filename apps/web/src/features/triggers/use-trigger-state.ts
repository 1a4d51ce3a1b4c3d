import { type Trigger, triggerSource } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { useProjectId } from '../../document/document-store.ts'
import { useProjectStatus } from '../../document/open-project.ts'

export type TriggerState = RouterOutputs['triggers']['states'][number]

const REFRESH_MS = 2_000

export const STATUS_TONES = { starting: 'neutral', listening: 'success', slowed: 'warning', failing: 'danger' } as const

/** How the live version's counterpart of a trigger is doing. Undefined if it has none. */
export function useTriggerState(name: string, trigger: Trigger): TriggerState | undefined {
  const projectId = useProjectId()
  const isLive = useProjectStatus((status) => Boolean(status.live))
  const source = triggerSource(trigger)
  return useQuery({
    ...trpc.triggers.states.queryOptions({ projectId }),
    enabled: isLive,
    refetchInterval: REFRESH_MS,
    select: (states) => states.find((state) => state.source === source && (source || state.name === name)),
  }).data
}
