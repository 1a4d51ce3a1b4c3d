import { describeFailedItems, hasEnded, type ShownSource } from '@baton/spec'
import { Check, FileText, UserRound } from 'lucide-react'
import { FileChips } from '../../base/files/file-chips.tsx'
import { OwnBubble, REPLY_BUBBLE, ReplyBubble, ReplyRow } from '../../base/messenger/bubbles.tsx'
import { ChatAvatar } from '../../base/messenger/chat-avatar.tsx'
import { useWords, type Words } from '../../base/messenger/words.ts'
import { ReplyText } from '../../base/text/reply-text.tsx'
import { SourceLink } from '../../base/text/source-link.tsx'
import { RateAnswer } from './rate-answer.tsx'
import { shownFiles, type Turn } from './turn.ts'
import { TurnProgress } from './turn-progress.tsx'
import type { Session } from './use-session.ts'

/** A web page's headings tend to begin with its title. */
const placeOf = (title: string, location = title) => (location.startsWith(title) ? location : `${title}, ${location}`)

function noticeText({ code, name }: NonNullable<Turn['notice']>, words: Words): string {
  const texts = {
    asked: words.personAsked,
    joined: words.personJoined(name ?? words.team),
    left: words.personLeft,
    'nobody-came': words.nobodyCame,
  }
  return texts[code]
}

/** The server ends an answer that lacks items with a note in English. */
const replyText = ({ message = '', failedItems }: Turn, words: Words) =>
  failedItems ? message.replace(describeFailedItems(failedItems), words.itemsFailed(failedItems)) : message

function Sources({ sources }: { sources: ShownSource[] }) {
  return (
    <ul aria-label={useWords().sources} className="flex flex-wrap gap-1.5 text-muted text-sm">
      {sources.map(({ title, url, location }) => (
        <li key={`${url ?? title}\n${location}`} className="flex items-center gap-1.5 rounded-md border px-2 py-0.5">
          <FileText aria-hidden className="size-3.5 shrink-0" />
          <SourceLink url={url}>{placeOf(title, location)}</SourceLink>
        </li>
      ))}
    </ul>
  )
}

const PERSON = (
  <span className="grid size-7 place-items-center rounded-full bg-accent-solid text-on-accent ring-1 ring-fg/10 ring-inset">
    <UserRound aria-hidden className="size-4" />
  </span>
)

interface TurnViewProps {
  turn: Turn
  session: Session
  avatar: string | undefined
}

function Reply({ turn, session, avatar }: TurnViewProps) {
  const words = useWords()
  const { status, message, files, operator, notice } = turn
  if (notice) {
    return (
      <p className="px-6 text-center text-muted text-sm">
        <bdi>{notice.isCustom ? message : noticeText(notice, words)}</bdi>
      </p>
    )
  }
  // The message went to a person.
  if (status === 'completed' && !message && !files) return null
  return (
    <ReplyRow avatar={operator ? PERSON : <ChatAvatar src={avatar} />} isBusy={status === 'running'}>
      {operator ? (
        <div className={REPLY_BUBBLE}>
          <bdi className="font-semibold text-accent text-sm">{operator.name}</bdi>
          <ReplyText text={message ?? ''} />
        </div>
      ) : (
        message && <ReplyBubble text={replyText(turn, words)} />
      )}
      <FileChips hasPreviews label={words.replyFiles} files={shownFiles(files)} />
      {turn.sources && <Sources sources={turn.sources} />}
      {turn.simulated && <p className="text-sm text-warning">{words.dryRun}</p>}
      <TurnProgress turn={turn} session={session} />
      {status === 'completed' && <RateAnswer given={turn.rating} onRate={(rating) => session.rate(turn, rating)} />}
    </ReplyRow>
  )
}

export function TurnView({ turn, session, avatar }: TurnViewProps) {
  const words = useWords()
  const { active, turns, takeover } = session
  const isQueued = !hasEnded(turn.status) && turn !== active
  const isLast = turn === turns.at(-1)
  const isWithPerson = isLast && takeover && turn.status === 'completed' && !turn.message
  return (
    <>
      <div className="flex flex-col gap-1 empty:hidden">
        <FileChips hasPreviews label={words.yourFiles} files={turn.attached} className="justify-end" />
        {turn.question && <OwnBubble text={turn.question} />}
        {(isQueued || isWithPerson) && (
          <p className="flex items-center justify-end gap-1 text-muted text-sm">
            <Check aria-hidden className="size-3.5 shrink-0" />
            {isLast && active?.status === 'waiting' ? words.sentBehindApproval : words.sent}
          </p>
        )}
      </div>
      {!isQueued && <Reply turn={turn} session={session} avatar={avatar} />}
    </>
  )
}
