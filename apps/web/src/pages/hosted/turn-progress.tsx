import { Clock } from 'lucide-react'
import { REPLY_BUBBLE } from '../../base/messenger/bubbles.tsx'
import { useWords } from '../../base/messenger/words.ts'
import { Button } from '../../base/ui/button.tsx'
import { cn } from '../../base/ui/cn.ts'
import { explainFailure } from './explain-fault.ts'
import { RequestCard } from './request-card.tsx'
import type { Turn } from './turn.ts'
import type { Session } from './use-session.ts'

/** The same message would fail in the same way. */
const NEEDS_ANOTHER_MESSAGE = ['no-table', 'unreadable-file', 'too-many-items', 'blocked']

function Working({ progress }: Pick<Turn, 'progress'>) {
  const { working, progress: count, locale } = useWords()
  return (
    <p className={cn(REPLY_BUBBLE, 'flex min-h-10 items-center gap-1 text-muted text-sm')}>
      {['', '[animation-delay:200ms]', '[animation-delay:400ms]'].map((delay) => (
        <span key={delay} className={cn('size-1.5 rounded-full bg-current motion-safe:animate-pulse', delay)} />
      ))}
      <span className={progress ? 'ms-1' : 'sr-only'}>
        {working} {progress && count(progress.done.toLocaleString(locale), progress.of.toLocaleString(locale))}
      </span>
    </p>
  )
}

/** What stands below an answer, or in its place. */
export function TurnProgress({ turn, session }: { turn: Turn; session: Session }) {
  const words = useWords()
  const { status, message, requests, partlyDone, progress, failedItems, error, runId } = turn
  const isLast = session.turns.at(-1)?.runId === runId
  switch (status) {
    case 'completed':
      if (!failedItems || !isLast) return null
      return (
        <Button size="sm" onClick={() => session.retry(turn)}>
          {words.retryItems(failedItems.count)}
        </Button>
      )
    case 'cancelled':
      return (
        <p className="py-2.5 text-muted text-sm">
          {words.stopped} {partlyDone && words.partlyDone}
        </p>
      )
    case 'failed': {
      const cause = explainFailure(error, words)
      return (
        <p className={cn(REPLY_BUBBLE, 'bg-danger-soft text-danger text-sm')}>
          {cause} {partlyDone && words.partlyDone} {/* Only the server's message names the row that is to be mended. */}
          {error?.code === 'unreadable-file' && /\d/.test(error.message) && <bdi lang="en">{error.message}</bdi>}
          {isLast && !NEEDS_ANOTHER_MESSAGE.includes(error?.code ?? '') && (
            <Button variant="link" size="sm" className="text-danger underline" onClick={() => session.retry(turn)}>
              {words.tryAgain}
            </Button>
          )}
        </p>
      )
    }
    case 'waiting':
      if (requests)
        return requests.map((request) => <RequestCard key={request.id} request={request} onDecide={session.decide} />)
      return (
        <div className="flex flex-col items-start gap-1 rounded-2xl border border-warning-line bg-warning-soft p-3 text-sm">
          <p className="flex items-center gap-2 font-semibold">
            <Clock aria-hidden className="size-4 shrink-0 text-warning" /> {words.waitingForApproval}
          </p>
          <p className="text-muted">{words.approvalHint}</p>
          <Button variant="link" size="sm" className="text-fg underline" onClick={session.cancel}>
            {words.cancelRequest}
          </Button>
        </div>
      )
    default:
      return message ? null : <Working progress={progress} />
  }
}
