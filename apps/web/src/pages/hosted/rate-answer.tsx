import { MAX_COMMENT_CHARS, type Rating } from '@baton/spec'
import { ArrowUp, ThumbsDown, ThumbsUp } from 'lucide-react'
import { useRef, useState } from 'react'
import { useWords } from '../../base/messenger/words.ts'
import { Button } from '../../base/ui/button.tsx'
import { onEnter } from '../../base/ui/keyboard.ts'

interface RateAnswerProps {
  given: Rating | undefined
  /** Whether it was taken. */
  onRate(rating: Rating | undefined): Promise<boolean>
}

/** A thumb counts at once, and then asks for a comment. Pressing it again takes it back. */
export function RateAnswer({ given, onRate }: RateAnswerProps) {
  const words = useWords()
  const thumbs = useRef<HTMLDivElement>(null)
  const [step, setStep] = useState<'comment' | 'thanks'>()
  const [comment, setComment] = useState(given?.comment ?? '')

  async function press(rating: Rating['rating']) {
    const next = rating === given?.rating ? undefined : { ...given, rating }
    if (await onRate(next)) setStep(next && 'comment')
  }

  async function sendComment() {
    if (!given || !(await onRate({ rating: given.rating, comment: comment.trim() || undefined }))) return
    thumbs.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus()
    setStep('thanks')
  }

  const choices = [
    { rating: 'up', label: words.goodAnswer, Icon: ThumbsUp },
    { rating: 'down', label: words.badAnswer, Icon: ThumbsDown },
  ] as const

  return (
    <>
      <div ref={thumbs} className="-my-1 flex items-center">
        {choices.map(({ rating, label, Icon }) => (
          <button
            key={rating}
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={given?.rating === rating}
            className="grid size-9 shrink-0 place-items-center rounded-full text-subtle hover:bg-hover aria-pressed:text-accent aria-pressed:*:fill-current/25"
            onClick={() => press(rating)}
          >
            <Icon aria-hidden className="size-4" />
          </button>
        ))}
        {step === 'thanks' && <p className="ms-1 text-muted text-sm">{words.thanks}</p>}
      </div>
      {step === 'comment' && (
        <div className="flex max-w-100 items-center gap-1.5 self-stretch">
          <input
            dir={comment ? 'auto' : undefined}
            enterKeyHint="send"
            maxLength={MAX_COMMENT_CHARS}
            aria-label={words.comment}
            placeholder={words.comment}
            className="h-10 min-w-0 flex-1 rounded-full border border-line-strong px-3.5 placeholder:text-subtle"
            value={comment}
            onChange={(event) => setComment(event.target.value)}
            onKeyDown={onEnter(sendComment)}
          />
          <Button aria-label={words.sendComment} className="size-10 rounded-full px-0" onClick={sendComment}>
            <ArrowUp />
          </Button>
        </div>
      )}
    </>
  )
}
