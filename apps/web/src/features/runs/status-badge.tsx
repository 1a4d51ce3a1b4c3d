import type { RunStatus } from '@baton/spec'
import { Badge, type BadgeTone } from '../../ui/badge.tsx'

const looks: Record<RunStatus | 'rejected' | 'unknown', { label: string; tone: BadgeTone }> = {
  queued: { label: 'Queued', tone: 'neutral' },
  running: { label: 'Running', tone: 'accent' },
  waiting: { label: 'Waiting', tone: 'warning' },
  completed: { label: 'Completed', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  cancelled: { label: 'Stopped', tone: 'neutral' },
  unknown: { label: 'Outcome unknown', tone: 'warning' },
  rejected: { label: 'Rejected', tone: 'neutral' },
}

export const statusLabel = (status: RunStatus): string => looks[status].label

export function StatusBadge({ status }: { status: keyof typeof looks }) {
  return <Badge tone={looks[status].tone}>{looks[status].label}</Badge>
}
