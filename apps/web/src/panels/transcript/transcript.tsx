import { useInfiniteQuery } from '@tanstack/react-query'
import { ArrowDown } from 'lucide-react'
import { Fragment, useEffect } from 'react'
import { errorMessage, isRefusal } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { useStickToBottom } from '../../base/browser/use-stick-to-bottom.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { ErrorState } from '../../base/ui/error-state.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { TranscriptLine } from './transcript-line.tsx'

const REFRESH_MS = 2000

const dayFormat = new Intl.DateTimeFormat('en', { dateStyle: 'full' })

const dayOf = (line: { createdAt: string } | undefined) => line && dayFormat.format(new Date(line.createdAt))

interface TranscriptProps {
  projectId: string
  conversationId: string
  /** The run to open it at, which is marked. Without one, it opens at its end. */
  atRunId?: string
  /** The run whose trace is open, which is marked instead. */
  tracedRunId?: string
}

/** All that was said in a conversation, kept up to date. It fills the height of a flex column, and scrolls by itself. */
export function Transcript({ projectId, conversationId, atRunId, tracedRunId }: TranscriptProps) {
  const pages = useInfiniteQuery(
    trpc.transcripts.page.infiniteQueryOptions(
      { projectId, conversationId, around: atRunId },
      {
        getNextPageParam: (page) => page.earlierCursor,
        getPreviousPageParam: (page) => page.laterCursor,
        // Each page that is on show is read again.
        refetchInterval: ({ state }) => !isRefusal(state.error) && REFRESH_MS * (state.data?.pages.length ?? 1),
      },
    ),
  )
  const { scroller, content, isAway, toBottom, letGo } = useStickToBottom()
  const project = pages.data?.pages[0]?.project
  const all = pages.data?.pages.toReversed().flatMap((page) => page.lines) ?? []
  const lines = [...new Map(all.map((line) => [line.runId, line])).values()]
  const markedId = tracedRunId ?? atRunId
  const isMarkedLoaded = lines.some(({ runId }) => runId === markedId)
  useEffect(() => {
    // Also when a trace opens on the line that was marked already, since it may cover that.
    const line = isMarkedLoaded ? content.current?.querySelector(`[data-run="${tracedRunId ?? atRunId}"]`) : undefined
    // The last line is in view anyway, and what comes after it is followed.
    if (!line?.nextElementSibling) return
    letGo()
    // By then a trace has taken its room.
    const frame = requestAnimationFrame(() => line.scrollIntoView({ block: 'nearest' }))
    return () => cancelAnimationFrame(frame)
  }, [isMarkedLoaded, tracedRunId, atRunId, letGo, content])

  function showEarlier() {
    // A browser holds the view still while content grows above it, except when it is scrolled to the very top.
    if (scroller.current) scroller.current.scrollTop ||= 1
    void pages.fetchNextPage()
  }

  function showLater() {
    letGo()
    void pages.fetchPreviousPage()
  }

  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={scroller}
        role="log"
        aria-label="Transcript"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        tabIndex={0}
        className="relative h-full overflow-y-auto -outline-offset-2"
      >
        <div ref={content} className="mx-auto flex max-w-3xl flex-col gap-2 p-2">
          {pages.isPending && <SkeletonRows label="Loading the conversation" />}
          {!project && pages.error && (
            <ErrorState
              title="The conversation cannot be shown"
              message={errorMessage(pages.error)}
              onRetry={pages.refetch}
            />
          )}
          {pages.hasNextPage && (
            <Button
              size="sm"
              className="self-center [overflow-anchor:none]"
              loading={pages.isFetchingNextPage}
              onClick={showEarlier}
            >
              Show earlier messages
            </Button>
          )}
          {project &&
            lines.map((line, index) => (
              <Fragment key={line.runId}>
                {dayOf(line) !== dayOf(lines[index - 1]) && (
                  <p className="pt-2 text-center font-medium text-muted text-sm [overflow-anchor:none]">
                    {dayOf(line)}
                  </p>
                )}
                <TranscriptLine
                  project={project}
                  conversationId={conversationId}
                  line={line}
                  isMarked={line.runId === markedId && lines.length > 1}
                />
              </Fragment>
            ))}
          {pages.hasPreviousPage && (
            <Button size="sm" className="mb-8 self-center" loading={pages.isFetchingPreviousPage} onClick={showLater}>
              Show later messages
            </Button>
          )}
          {project && pages.error && <Callout tone="danger">{errorMessage(pages.error)}</Callout>}
        </div>
      </div>
      {isAway && (
        <IconButton
          label="Scroll to the end"
          variant="secondary"
          className="absolute inset-x-0 bottom-2 mx-auto rounded-full shadow-popover"
          onClick={toBottom}
        >
          <ArrowDown />
        </IconButton>
      )}
    </div>
  )
}
