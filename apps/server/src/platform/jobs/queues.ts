import type { NotificationWay } from '@baton/spec'
import type { QueueOptions, QueuePolicy } from 'pg-boss'

/** What a job of each queue holds. It only names what to look at: the tables say what is to be done. */
export interface JobData {
  runs: { runId: string }
  announcements: { approvalId: string }
  expiries: { approvalId: string }
  takeovers: { conversationId: string; task: 'announce' | 'expire' }
  replies: { projectId: string; source: string; chat: string }
  watches: { projectId: string }
  notifications: { projectId: string; way: NotificationWay }
  readings: { id: number }
  embeddings: { id: number }
  sites: { key: string }
  suites: { id: number }
  comparisons: { id: number }
  improvements: { id: number }
  tallies: object
  terms: object
  exports: object
  chores: { name: string }
  locks: object
}

export type QueueName = keyof JobData

/** A job whose worker has been silent for this long goes to another. pg-boss allows no less. */
export const HEARTBEAT_SECONDS = 10

const DAY = 86_400

const EVERY_JOB: QueueOptions = {
  heartbeatSeconds: HEARTBEAT_SECONDS,
  expireInSeconds: 14 * DAY,
  retentionSeconds: 365 * DAY,
  deleteAfterSeconds: DAY,
  retryLimit: 2 ** 30,
  retryDelay: 0,
}

const backOff = (retryDelay: number, retryDelayMax: number) => ({ retryBackoff: true, retryDelay, retryDelayMax })

/**
 * Among jobs with one key, `singleton` lets one work at a time. `stately` does too, and keeps at most one waiting.
 * `exclusive` takes no second one at all. A queue's policy cannot be changed: give it a new name instead.
 */
export const QUEUES: Record<QueueName, QueueOptions & { policy?: QueuePolicy }> = {
  runs: {},
  announcements: backOff(2, 3_600),
  expiries: {},
  takeovers: backOff(2, 3_600),
  replies: { policy: 'singleton', ...backOff(1, 60) },
  watches: { policy: 'stately', ...backOff(1, 60) },
  notifications: { policy: 'stately', ...backOff(1, 300) },
  readings: { policy: 'singleton', ...backOff(2, 300) },
  embeddings: { policy: 'singleton', ...backOff(2, 300) },
  sites: { policy: 'exclusive', ...backOff(1, 60) },
  suites: { policy: 'singleton' },
  comparisons: { policy: 'singleton' },
  improvements: { policy: 'singleton', ...backOff(1, 10) },
  tallies: { policy: 'stately', ...backOff(1, 60) },
  terms: { policy: 'stately', ...backOff(1, 60) },
  exports: { policy: 'exclusive', ...backOff(1, 300) },
  chores: { policy: 'stately', retryLimit: 2, retryDelay: 2 },
  locks: { policy: 'exclusive', retryLimit: 0 },
}

/** They go with each job, so that a release can change them without migrating its queues. */
export function settingsOf(name: QueueName): QueueOptions {
  const { policy: _, ...settings } = QUEUES[name]
  return { ...EVERY_JOB, ...settings }
}
