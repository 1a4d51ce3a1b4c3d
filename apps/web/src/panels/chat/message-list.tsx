import { ArrowDown } from 'lucide-react'
import { useEffect, useState } from 'react'
import { useStickToBottom } from '../../base/browser/use-stick-to-bottom.ts'
import { ReplyText } from '../../base/text/reply-text.tsx'
import { Button } from '../../base/ui/button.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { SentMessage } from '../../run-view/spans/run-files.tsx'
import { EarlierAnswer } from './earlier-answer.tsx'
import { RunReply } from './run-reply.tsx'
import type { ConversationRun } from './use-conversation.ts'

/** Each run on show has its log fetched, so a long conversation comes a few runs at a time. */
const RUNS_AT_A_TIME = 8

interface MessageListProps {
  runs: ConversationRun[]
  welcome: string | undefined
  /** Tries the last run again. Undefined while nothing can be sent. */
  onRetry: ((run: ConversationRun) => void) | undefined
}

export function MessageList({ runs, welcome, onRetry }: MessageListProps) {
  const [first, setFirst] = useState(Math.max(0, runs.length - RUNS_AT_A_TIME))
  const { scroller, content, isAway, toBottom } = useStickToBottom()
  const lastId = runs.at(-1)?.id
  useEffect(() => {
    if (lastId) toBottom()
  }, [lastId, toBottom])

  function showEarlier() {
    // A browser holds the view still while content grows above it, except when it is scrolled to the very top.
    if (scroller.current) scroller.current.scrollTop ||= 1
    setFirst(Math.max(0, first - RUNS_AT_A_TIME))
  }

  return (
    <div className="relative min-h-0 flex-1">
      <div ref={scroller} className="relative h-full overflow-y-auto">
        <div ref={content} className="flex flex-col gap-3 p-3">
          {first > 0 && (
            <Button size="sm" className="self-center [overflow-anchor:none]" onClick={showEarlier}>
              Show earlier messages
            </Button>
          )}
          {first === 0 && welcome && <ReplyText text={welcome} />}
          {runs.slice(first).map((run) => (
            <div key={run.id} className="flex flex-col gap-2.5">
              {(run.message || run.attachments) && (
                <SentMessage runId={run.id} message={run.message} files={run.attachments} />
              )}
              {run.earlierRunId && <EarlierAnswer runId={run.earlierRunId} defaultOpen={run.id === lastId} />}
              <RunReply runId={run.id} onRetry={run.id === lastId && onRetry ? () => onRetry(run) : undefined} />
            </div>
          ))}
        </div>
      </div>
      {isAway && (
        <IconButton
          label="Go to the latest message"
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
