import { createContext, type ReactNode, use, useState } from 'react'
import { Button } from '../ui/button.tsx'
import { cn } from '../ui/cn.ts'
import { PartWords } from '../words/part-words.ts'
import { findMatches } from './find-matches.ts'

/** What the text below it is being searched for. */
export const SearchQuery = createContext('')

const SHOWN_CHARS = 5000

/** Text with the matches of the search around it marked. */
export function Marked({ text }: { text: string }) {
  const parts: ReactNode[] = []
  let done = 0
  for (const [start, end] of findMatches(text, use(SearchQuery))) {
    parts.push(
      text.slice(done, start),
      <mark
        key={start}
        className="rounded-xs bg-warning-line text-fg data-current:bg-accent-solid data-current:text-on-accent"
      >
        {text.slice(start, end)}
      </mark>,
    )
    done = end
  }
  return [...parts, text.slice(done)]
}

/** Text exactly as it was written. A very long one shows its start, until it is opened or searched. */
export function PlainText({ text, className }: { text: string; className?: string }) {
  const [whole, setWhole] = useState(false)
  const words = use(PartWords)
  const searching = use(SearchQuery) !== ''
  const cut = text.length > SHOWN_CHARS && !whole && !searching
  return (
    <div dir="auto" className={cn('wrap-anywhere min-w-0 whitespace-pre-wrap', className)}>
      <Marked text={cut ? `${text.slice(0, SHOWN_CHARS).replace(/[\uD800-\uDBFF]$/, '')}… ` : text} />
      {cut && (
        <Button variant="link" size="sm" className="font-sans" onClick={() => setWhole(true)}>
          {words.showWhole(text.length)}
        </Button>
      )}
    </div>
  )
}
