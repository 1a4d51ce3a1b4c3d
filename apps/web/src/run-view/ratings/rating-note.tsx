import type { Rating } from '@baton/spec'
import { ThumbsDown, ThumbsUp } from 'lucide-react'

export function RatingNote({ rating: { rating, comment } }: { rating: Rating }) {
  const Icon = rating === 'up' ? ThumbsUp : ThumbsDown
  return (
    <p className={`flex gap-1.5 text-sm ${rating === 'up' ? 'text-success' : 'text-danger'}`}>
      <Icon aria-hidden className="mt-0.5 size-3.5 shrink-0" />
      <span className="wrap-anywhere min-w-0">
        Rated {rating}
        {comment && (
          <>
            : <q dir="auto">{comment}</q>
          </>
        )}
      </span>
    </p>
  )
}
