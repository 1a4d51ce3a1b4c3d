import type { Trigger } from '@baton/spec'
import { Badge } from '../../base/ui/badge.tsx'
import { cn } from '../../base/ui/cn.ts'
import { STATUS_TONES, useTriggerState } from './use-trigger-state.ts'

export function TriggerBadge({ name, trigger, className }: { name: string; trigger: Trigger; className?: string }) {
  const state = useTriggerState(name, trigger)
  if (!state) return null
  return (
    <Badge tone={STATUS_TONES[state.status]} title={state.detail} className={cn('border border-current/25', className)}>
      <span aria-hidden className="size-1.5 rounded-full bg-current" />
      {state.status}
    </Badge>
  )
}
