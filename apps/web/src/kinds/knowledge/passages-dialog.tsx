import type { KnowledgeBase } from '@baton/spec'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { PlainText } from '../../base/text/plain-text.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import type { FileStatus } from './use-knowledge-status.ts'

const PAGE = 20

const written = (number: number) => number.toLocaleString('en')

/** The passages that one source of a knowledge base became, a page at a time. */
export function PassagesDialog({ base, file, onClose }: { base: KnowledgeBase; file: FileStatus; onClose(): void }) {
  const projectId = useProjectId()
  const [wanted, setWanted] = useState(0)
  const total = file.passages
  const lastOffset = Math.max(0, Math.ceil(total / PAGE) - 1) * PAGE
  const offset = Math.min(wanted, lastOffset)
  const name = file.url ?? file.name
  const page = useQuery({
    queryKey: ['knowledge-passages', projectId, name, file.sha256, total, offset],
    queryFn: () => trpcClient.knowledge.passages.mutate({ projectId, base, name, offset, limit: PAGE }),
    placeholderData: keepPreviousData,
  })
  const passages = page.data?.passages ?? []
  const [first, last] = [passages[0]?.number, passages.at(-1)?.number]
  const body = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (first) body.current?.scrollTo(0, 0)
  }, [first])

  // Not `disabled`, which would drop the keyboard's focus on the last page.
  const turn = (label: string, to: number, icon: ReactNode) => (
    <IconButton
      label={label}
      aria-disabled={to === offset}
      className="aria-disabled:opacity-40"
      onClick={() => setWanted(to)}
    >
      {icon}
    </IconButton>
  )

  return (
    <Dialog
      size="lg"
      title={file.name}
      description="The passages that it was cut into. A search gives an agent the few that match best."
      onOpenChange={onClose}
    >
      <DialogBody
        role="region"
        aria-label={`Passages of ${file.name}`}
        tabIndex={0}
        className="-outline-offset-2"
        ref={body}
      >
        {file.message && <Callout tone="warning">{file.message}</Callout>}
        {page.isPending && <SkeletonRows label="Loading the passages" />}
        {page.error && (
          <ErrorState
            title="The passages could not be loaded"
            message={errorMessage(page.error)}
            onRetry={page.refetch}
          />
        )}
        {passages.length > 0 && (
          <ol start={first} className="divide-y rounded-lg border bg-sunken text-sm">
            {passages.map(({ number, location, text }) => (
              <li key={number} className="flex gap-3 px-3 py-2.5">
                <span className="min-w-5 shrink-0 text-end text-muted tabular-nums">{written(number)}</span>
                <div className="min-w-0 flex-1">
                  {location && (
                    <p dir="auto" className="wrap-anywhere mb-0.5 font-medium">
                      {location}
                    </p>
                  )}
                  <PlainText text={text} />
                </div>
              </li>
            ))}
          </ol>
        )}
      </DialogBody>
      {total > PAGE && (
        <DialogFooter className="gap-1">
          <p role="status" className="me-auto text-muted text-sm tabular-nums">
            {first && last && `${written(first)}–${written(last)} of ${written(total)} passages`}
          </p>
          {turn('First page', 0, <ChevronFirst />)}
          {turn('Previous page', Math.max(0, offset - PAGE), <ChevronLeft />)}
          {turn('Next page', Math.min(lastOffset, offset + PAGE), <ChevronRight />)}
          {turn('Last page', lastOffset, <ChevronLast />)}
        </DialogFooter>
      )}
    </Dialog>
  )
}
