import { ReplyText } from '../../base/text/reply-text.tsx'
import { ValueView } from '../../base/text/value-view.tsx'

export function Answer({ value }: { value: unknown }) {
  if (value === '') return <p className="text-muted italic">The agent answered with no text.</p>
  if (typeof value === 'string') return <ReplyText text={value} />
  return (
    <div className="rounded-lg border bg-sunken px-3 py-2">
      <ValueView value={value} />
    </div>
  )
}
