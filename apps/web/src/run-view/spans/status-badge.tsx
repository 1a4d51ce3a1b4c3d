import type { RunStatus } from '@baton/spec'
import { Badge, type BadgeTone } from '../../base/ui/badge.tsx'
import { OUTCOME_LABELS } from './outcome-of.ts'

const TONES: Record<RunStatus | 'rejected' | 'unknown', BadgeTone> = {
  queued: 'neutral',
  running: 'accent',
  waiting: 'warning',
  completed: 'success',
  failed: 'danger',
  cancelled: 'neutral',
  unknown: 'warning',
  rejected: 'neutral',
}

export const statusLabel = (status: RunStatus): string => OUTCOME_LABELS[status]

export function StatusBadge({ status }: { status: keyof typeof TONES }) {
  return <Badge tone={TONES[status]}>{OUTCOME_LABELS[status]}</Badge>
}
