import { own } from '@baton/spec'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { useMemo } from 'react'
import type { RouterInputs } from '../../base/api/trpc.ts'
import { periodOf } from '../../base/format/time-ranges.ts'
import { useProjectId } from '../../editor/document/document-store.ts'
import { CONVERSATION_FILTER_KEYS } from './conversations-search.ts'
import { MARKS, type Mark } from './marks.tsx'

export type ConversationFilter = Omit<RouterInputs['transcripts']['list'], 'cursor'>

export const MAX_SEARCH_CHARS = 300

/** What the URL has in place of a trigger's channel, for the draft's chats and for live runs of the REST API. */
export const [DRAFT, API] = ['draft', 'api']

const KEYS = [...CONVERSATION_FILTER_KEYS, 'time', 'from', 'to'] as const

const instant = (moment: number | undefined) => (moment === undefined ? undefined : new Date(moment).toISOString())

/** The list's filter, which lives in the URL. A value that makes no sense narrows nothing. */
export function useConversationFilter() {
  const search = useSearch({ from: '/projects/$name/conversations' })
  const navigate = useNavigate()
  const { find, mark = '', via, customer } = search
  const { withinMs, from, to } = periodOf(search)
  const since = useMemo(() => withinMs && Date.now() - withinMs, [withinMs])
  const filter: ConversationFilter = {
    projectId: useProjectId(),
    search: find?.slice(0, MAX_SEARCH_CHARS),
    mark: own(MARKS, mark) && (mark as Mark),
    side: via === DRAFT ? 'draft' : 'live',
    channel: via === API || via === DRAFT ? '' : via,
    customer,
    from: instant(from ?? since),
    to: instant(to),
  }
  const change = (changes: typeof search, options?: { replace: boolean }) =>
    navigate({ to: '.', search: (current: object) => ({ ...current, ...changes }), ...options })
  return {
    search,
    filter,
    isNarrowed: KEYS.some((key) => search[key] !== undefined),
    change,
    clear: () => change(Object.fromEntries(KEYS.map((key) => [key, undefined]))),
  }
}
