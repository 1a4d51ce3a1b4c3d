import { agentTitle } from '@baton/spec'
import { useInfiniteQuery } from '@tanstack/react-query'
import { useEffect, useRef } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { formatShortMoment } from '../../base/format/run-figures.ts'
import { MenuItem, MenuRadioGroup, MenuRadioItem } from '../../base/ui/menu.tsx'
import { getDocument, useProjectId } from '../../editor/document/document-store.ts'

export interface ConversationListProps {
  openId: string | undefined
  onOpen: (conversationId: string, lastRunId: string | undefined) => void
}

export function ConversationList({ openId, onOpen }: ConversationListProps) {
  const { data, error, hasNextPage, isFetchingNextPage, fetchNextPage } = useInfiniteQuery(
    trpc.conversations.list.infiniteQueryOptions(
      { projectId: useProjectId() },
      { getNextPageParam: (page) => page.nextCursor, gcTime: 0 },
    ),
  )
  const items = data?.pages.flatMap((page) => page.items) ?? []
  const list = useRef<HTMLDivElement>(null)
  const firstOfPage = items.length - (data?.pages.at(-1)?.items.length ?? 0)
  // The keyboard goes on where the new rows begin.
  useEffect(() => {
    if (firstOfPage > 0) (list.current?.children[firstOfPage] as HTMLElement | undefined)?.focus()
  }, [firstOfPage])

  if (items.length === 0) {
    return <MenuItem disabled>{data ? 'None yet' : error ? errorMessage(error) : 'Loading…'}</MenuItem>
  }
  return (
    <>
      <MenuRadioGroup ref={list} value={openId}>
        {items.map(({ id, title, agent, updatedAt, lastRunId }) => (
          <MenuRadioItem key={id} value={id} onSelect={() => onOpen(id, lastRunId)}>
            <span dir="auto" className="block truncate">
              {title}
            </span>
            <span className="block truncate text-muted text-sm">
              {formatShortMoment(updatedAt)} · {agentTitle(getDocument(), agent)}
            </span>
          </MenuRadioItem>
        ))}
      </MenuRadioGroup>
      {error && <MenuItem disabled>{errorMessage(error)}</MenuItem>}
      {hasNextPage && (
        <MenuItem
          className="font-medium text-accent"
          onSelect={(event) => {
            event.preventDefault()
            if (!isFetchingNextPage) void fetchNextPage()
          }}
        >
          {isFetchingNextPage ? 'Loading…' : 'Show older conversations'}
        </MenuItem>
      )}
    </>
  )
}
