import type { KnowledgeBase } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { PlainText } from '../../base/text/plain-text.tsx'
import { SourceLink } from '../../base/text/source-link.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Input } from '../../base/ui/input.tsx'
import { onEnter } from '../../base/ui/keyboard.ts'
import { useProjectId } from '../../editor/document/document-store.ts'
import { Group } from '../../fields/form/group.tsx'
import { useSiteStatus } from './site-status.ts'
import { isAtWork, useKnowledgeStatus } from './use-knowledge-status.ts'

/** Asks its last question again whenever the answer may have changed, so that it never shows a passage that is gone. */
export function SearchBox({ base }: { base: KnowledgeBase }) {
  const [query, setQuery] = useState('')
  const projectId = useProjectId()
  const [asked, setAsked] = useState('')
  const isSettled = !useKnowledgeStatus(base).data?.files.some(isAtWork)
  const siteStates = useSiteStatus(base).data?.map(({ state, readAt }) => [state, readAt])
  const search = useQuery({
    queryKey: ['knowledge-search', projectId, { ...base, description: undefined }, isSettled, siteStates, asked],
    queryFn: ({ signal }) => trpcClient.knowledge.search.mutate({ projectId, base, query: asked }, { signal }),
    enabled: asked !== '',
    // A search may cost a call to the embedding model.
    refetchOnWindowFocus: false,
    retry: false,
    gcTime: 0,
  })
  const ask = () => (query === asked ? search.refetch() : setAsked(query))
  const { passages, warnings } = (!search.error && search.data) || {}
  const isBlank = query.trim() === ''
  return (
    <Group title="Try a Search" hint="See the passages that an agent would get.">
      <div className="flex gap-2">
        <Input
          aria-label="Question"
          placeholder="Ask a question"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={onEnter(() => isBlank || ask())}
        />
        <Button disabled={isBlank} loading={search.isFetching} onClick={ask}>
          Search
        </Button>
      </div>
      {search.error && <Callout tone="danger">{errorMessage(search.error)}</Callout>}
      {passages?.length === 0 && <Callout>No passage has any of these words.</Callout>}
      {!!passages?.length && (
        <ol aria-label="Passages" className="divide-y rounded-lg border bg-sunken text-sm">
          {passages.map(({ file, url, location, text }, index) => (
            <li key={index} className="px-2.5 py-2">
              <p className="wrap-anywhere mb-0.5 font-medium">
                <SourceLink url={url}>{file}</SourceLink>{' '}
                {location && <span className="font-normal text-muted">{location}</span>}
              </p>
              <PlainText text={text} />
            </li>
          ))}
        </ol>
      )}
      {warnings?.map((warning) => (
        <Callout key={warning} tone="warning">
          {warning}
        </Callout>
      ))}
    </Group>
  )
}
