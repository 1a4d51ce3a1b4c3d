import { RUN_STATUSES } from '@baton/spec'
import type { RouterInputs } from '../../../base/api/trpc.ts'
import { periodOf } from '../../../base/format/time-ranges.ts'
import type { ProjectSearch } from '../../../editor/view/project-search.ts'

export type RunFilter = RouterInputs['insights']['traffic']

export const MAX_SEARCH_CHARS = 200

/** What the URL calls the channel of the chat panel and the API, which is empty. */
export const NO_TRIGGER = 'none'

/** Stands among the statuses, although a run of any status can have a failed call. */
export const FAILED_CALLS = 'failed-calls'

function versionOf(text = ''): RunFilter['version'] {
  if (text === 'draft' || text === 'live') return text
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined
}

/** A value that makes no sense narrows nothing, and its control shows as much. */
export function runFilterOf(projectId: string, search: ProjectSearch): RunFilter {
  return {
    projectId,
    status: RUN_STATUSES.find((status) => status === search.status),
    hasFailedCalls: search.status === FAILED_CALLS || undefined,
    rating: search.rating === 'up' || search.rating === 'down' ? search.rating : undefined,
    agentId: search.with,
    channel: search.trigger === NO_TRIGGER ? '' : search.trigger,
    version: versionOf(search.version),
    ...periodOf(search),
    search: search.q?.slice(0, MAX_SEARCH_CHARS),
  }
}
