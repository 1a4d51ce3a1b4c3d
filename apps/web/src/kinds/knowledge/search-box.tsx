import type { KnowledgeBase } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { PlainText } from '../../base/text/plain-text.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Input } from '../../base/ui/input.tsx'
import { onEnter } from '../../base/ui/keyboard.ts'
import { useProjectId } from '../../editor/document/document-store.ts'
import { Group } from '../../fields/form/group.tsx'

export function SearchBox({ base }: { base: KnowledgeBase }) {
  const [query, setQuery] = useState('')
  const projectId = useProjectId()
  const search = useMutation({ mutationFn: () => trpcClient.knowledge.search.mutate({ projectId, base, query }) })
  const { passages, warnings } = search.data ?? {}
  const isBlank = query.trim() === ''
  return (
    <Group title="Try a Search" hint="See the passages that an agent would get.">
      <div className="flex gap-2">
        <Input
          aria-label="Question"
          placeholder="Ask a question"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={onEnter(() => isBlank || search.mutate())}
        />
        <Button disabled={isBlank} loading={search.isPending} onClick={() => search.mutate()}>
          Search
        </Button>
      </div>
      {search.error && <Callout tone="danger">{errorMessage(search.error)}</Callout>}
      {passages?.length === 0 && <Callout>No passage has any of these words.</Callout>}
      {!!passages?.length && (
        <ol aria-label="Passages" className="divide-y rounded-lg border bg-sunken text-sm">
          {passages.map(({ file, location, text }, index) => (
            <li key={index} className="px-2.5 py-2">
              <p className="wrap-anywhere mb-0.5 font-medium">
                {file} {location && <span className="font-normal text-muted">{location}</span>}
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
