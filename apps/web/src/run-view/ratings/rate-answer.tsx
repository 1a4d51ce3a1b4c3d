import { MAX_COMMENT_CHARS, type Rating } from '@baton/spec'
import { ThumbsDown, ThumbsUp } from 'lucide-react'
import { useState } from 'react'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Textarea } from '../../base/ui/textarea.tsx'
import { MakeTestButton } from './make-test-button.tsx'
import type { RunRating } from './use-rating.ts'

const THUMBS = [
  { value: 'up', label: 'Good answer', Icon: ThumbsUp, className: 'aria-pressed:text-success' },
  { value: 'down', label: 'Bad answer', Icon: ThumbsDown, className: 'aria-pressed:text-danger' },
] as const

/** Pressing the chosen one again takes the rating back. */
export function Thumbs({ rating, rate }: RunRating) {
  return THUMBS.map(({ value, Icon, ...look }) => (
    <IconButton
      key={value}
      size="xs"
      {...look}
      aria-pressed={rating?.rating === value}
      onClick={() => rate(rating?.rating === value ? undefined : { ...rating, rating: value })}
    >
      <Icon />
    </IconButton>
  ))
}

/** The comment is saved on Enter, and when its box is left. */
export function RatingComment({ runId, rating, rate }: Pick<RunRating, 'rate'> & { runId: string; rating: Rating }) {
  const [text, setText] = useState(rating.comment ?? '')
  const isBad = rating.rating === 'down'
  const isSaved = text.trim() === (rating.comment ?? '')
  const save = () => isSaved || rate({ ...rating, comment: text.trim() })
  return (
    <div className="flex items-start gap-2">
      <Textarea
        rows={1}
        maxRows={6}
        aria-label="Comment on the answer"
        placeholder={isBad ? 'What was wrong?' : 'What was good?'}
        maxLength={MAX_COMMENT_CHARS}
        className="min-w-0 flex-1"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onBlur={save}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
          event.preventDefault()
          save()
        }}
      />
      {isBad && <MakeTestButton runId={runId} className="mt-0.5" />}
    </div>
  )
}
