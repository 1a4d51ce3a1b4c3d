import { ChevronRight } from 'lucide-react'
import { use, useState } from 'react'
import { findMatches } from '../../base/text/find-matches.ts'
import { PlainText, SearchQuery } from '../../base/text/plain-text.tsx'
import { cn } from '../../base/ui/cn.ts'

interface ReasoningFoldProps {
  text: string
  /** Whether more is coming. */
  isLive?: boolean
  className?: string
}

function Thoughts({ text, isLive }: ReasoningFoldProps) {
  // A reversed column stays scrolled to its end. Changing that once the model has finished would lose the reader's place.
  const [followsEnd] = useState(isLive)
  return (
    <div
      role="log"
      aria-label="Reasoning"
      aria-live="off"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so needs the keyboard
      tabIndex={0}
      className={cn('ms-1.5 mb-1 max-h-56 overflow-y-auto border-s ps-2.5', followsEnd && 'flex flex-col-reverse')}
    >
      <PlainText text={text} />
    </div>
  )
}

/** What a model thought. It is folded until it is opened, or a search finds something in it. */
export function ReasoningFold({ text, isLive = false, className }: ReasoningFoldProps) {
  const [isOpened, setOpened] = useState(false)
  const hasMatch = findMatches(text, use(SearchQuery)).length > 0
  const isOpen = isOpened || hasMatch
  return (
    <div className={cn('text-muted text-sm', className)}>
      <button
        type="button"
        aria-expanded={isOpen}
        disabled={hasMatch}
        className="flex h-6 items-center gap-1 rounded-md pe-1.5 enabled:hover:text-fg"
        onClick={() => setOpened(!isOpen)}
      >
        <ChevronRight aria-hidden className={cn('size-3 transition-transform', isOpen && 'rotate-90')} />
        {isLive ? 'Thinking…' : 'Reasoning'}
      </button>
      {isOpen && <Thoughts text={text} isLive={isLive} />}
    </div>
  )
}
