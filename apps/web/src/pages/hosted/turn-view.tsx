import { PARTLY_DONE } from '@baton/spec'
import { Clock, FileText } from 'lucide-react'
import { FileChips } from '../../base/files/file-chips.tsx'
import { countOf } from '../../base/format/count-of.ts'
import { ReplyText } from '../../base/text/reply-text.tsx'
import { SourceLink } from '../../base/text/source-link.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { RequestCard } from './request-card.tsx'
import { shownFiles, type Turn } from './turn.ts'
import type { Session } from './use-session.ts'

/** A web page's headings tend to begin with its title. */
const placeOf = (title: string, location = title) => (location.startsWith(title) ? location : `${title}, ${location}`)

/** The same message would fail in the same way. */
const NEEDS_ANOTHER_FILE = ['no-table', 'unreadable-file', 'too-many-items']

interface TurnViewProps {
  turn: Turn
  session: Session
}

function Progress({ turn, session }: TurnViewProps) {
  const { status, message, requests, partlyDone, progress, failedItems, runId } = turn
  const isLast = session.turns.at(-1)?.runId === runId
  switch (status) {
    case 'completed':
      if (!failedItems || !isLast) return null
      return (
        <Button size="sm" className="self-start" onClick={() => session.retry(turn)}>
          Retry {countOf(failedItems.count, 'failed item')}
        </Button>
      )
    case 'cancelled':
      return <p className="text-muted text-sm">Stopped. {partlyDone && PARTLY_DONE}</p>
    case 'failed':
      return (
        <p className="text-danger text-sm">
          {turn.error && turn.error.code !== 'run-failed' ? (
            turn.error.message
          ) : (
            <>The agent could not answer. {partlyDone && PARTLY_DONE}</>
          )}{' '}
          {isLast && !NEEDS_ANOTHER_FILE.includes(turn.error?.code ?? '') && (
            <Button variant="link" size="sm" onClick={() => session.retry(turn)}>
              Try again
            </Button>
          )}
        </p>
      )
    case 'waiting':
      if (requests)
        return requests.map((request) => <RequestCard key={request.id} request={request} onDecide={session.decide} />)
      return (
        <div className="flex gap-2.5 rounded-xl border border-warning-line bg-warning-soft p-3 text-sm">
          <Clock aria-hidden className="mt-0.5 size-4 shrink-0 text-warning" />
          <div className="flex flex-col items-start gap-1">
            <p className="font-semibold">Waiting for approval</p>
            <p className="text-muted">
              Someone on the team has to look at this first. You can leave: the answer will appear here.
            </p>
            <Button variant="link" size="sm" onClick={session.cancel}>
              Cancel request
            </Button>
          </div>
        </div>
      )
    default:
      return message ? null : (
        <p className="flex items-center gap-2 text-muted text-sm">
          <Spinner /> Working on it…
          {progress && ` ${progress.done.toLocaleString('en')} of ${progress.of.toLocaleString('en')}`}
        </p>
      )
  }
}

export function TurnView({ turn, session }: TurnViewProps) {
  return (
    <>
      <div className="flex flex-col gap-1.5">
        <FileChips hasPreviews label="Your files" files={turn.attached} className="justify-end" />
        {turn.question && (
          <p
            dir="auto"
            className="ms-auto max-w-[85%] whitespace-pre-wrap rounded-2xl rounded-ee-md bg-accent-solid px-3.5 py-2 text-on-accent"
          >
            <span className="sr-only">You: </span>
            {turn.question}
          </p>
        )}
      </div>
      {/* A screen reader waits for the whole answer, instead of reading each piece. */}
      <div aria-busy={turn.status === 'running'} className="flex flex-col gap-2">
        {turn.message && <ReplyText text={turn.message} />}
        <FileChips hasPreviews label="Files of the reply" files={shownFiles(turn.files)} />
        {turn.sources && (
          <ul aria-label="Sources" className="flex flex-wrap gap-1.5 text-muted text-sm">
            {turn.sources.map(({ title, url, location }) => (
              <li
                key={`${url ?? title}\n${location}`}
                className="flex items-center gap-1.5 rounded-md border px-2 py-0.5"
              >
                <FileText aria-hidden className="size-3.5 shrink-0" />
                <SourceLink url={url}>{placeOf(title, location)}</SourceLink>
              </li>
            ))}
          </ul>
        )}
        {turn.simulated && <p className="text-sm text-warning">Dry run: no model wrote this.</p>}
        <Progress turn={turn} session={session} />
      </div>
    </>
  )
}
