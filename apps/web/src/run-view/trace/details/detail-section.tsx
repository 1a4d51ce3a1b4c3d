import { writeJson } from '@baton/spec'
import { ChevronDown, ChevronUp, Search } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, use, useEffect, useRef, useState } from 'react'
import { SearchQuery } from '../../../base/text/plain-text.tsx'
import { JsonView, ValueView } from '../../../base/text/value-view.tsx'
import { cn } from '../../../base/ui/cn.ts'
import { CopyButton } from '../../../base/ui/copy-button.tsx'
import { IconButton } from '../../../base/ui/icon-button.tsx'
import { Input } from '../../../base/ui/input.tsx'
import { HasViewSwitch, useDetailView, ViewSwitch } from './view-switch.tsx'

interface DetailSectionProps {
  title: string
  value: unknown
  /** The formatted view, where a value's fields would not do. */
  children?: ReactNode
}

/** One value of a span, to be read formatted or as JSON, searched and copied. */
export function DetailSection({ title, value, children }: DetailSectionProps) {
  const view = useDetailView()
  const hasViewSwitch = use(HasViewSwitch)
  const [query, setQuery] = useState<string>()
  const [steps, setSteps] = useState(0)
  const [count, setCount] = useState(0)
  const body = useRef<HTMLDivElement>(null)
  const searchButton = useRef<HTMLButtonElement>(null)

  // The marks are drawn anew for each query and view.
  useEffect(() => {
    const marks = [...(body.current?.querySelectorAll('mark') ?? [])]
    setCount(marks.length)
    const current = marks.at(steps % marks.length)
    current?.toggleAttribute('data-current', true)
    current?.scrollIntoView({ block: 'nearest' })
    return () => current?.removeAttribute('data-current')
  }, [query, view, steps])

  function onSearchKey(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return
    if (event.key === 'Enter') setSteps(steps + (event.shiftKey ? -1 : 1))
    if (event.key !== 'Escape') return
    event.stopPropagation()
    setQuery(undefined)
    searchButton.current?.focus()
  }

  const searching = query !== undefined
  const asText = () => (view === 'formatted' && typeof value === 'string' ? value : writeJson(value, 2))
  return (
    <section aria-label={title}>
      <div className={cn('bg-surface py-1', searching && 'sticky top-0')}>
        <div className="flex items-center">
          <h4 className="me-auto truncate font-medium text-muted text-sm">{title}</h4>
          {!hasViewSwitch && <ViewSwitch />}
          <IconButton
            ref={searchButton}
            size="xs"
            label={`Search ${title}`}
            aria-pressed={searching}
            onClick={() => setQuery(searching ? undefined : '')}
          >
            <Search />
          </IconButton>
          <CopyButton size="xs" label={`Copy ${title}`} text={asText} />
        </div>
        {searching && (
          <div className="mt-1 flex items-center">
            <Input
              autoFocus
              aria-label={`Text to find in ${title}`}
              placeholder="Find"
              className="h-7 text-sm"
              value={query}
              onChange={(event) => {
                setQuery(event.target.value)
                setSteps(0)
              }}
              onKeyDown={onSearchKey}
            />
            <span role="status" className="shrink-0 px-2 text-muted text-sm tabular-nums">
              {query && (count === 0 ? 'No matches' : `${(((steps % count) + count) % count) + 1} of ${count}`)}
            </span>
            <IconButton size="xs" label="Previous match" disabled={count < 2} onClick={() => setSteps(steps - 1)}>
              <ChevronUp />
            </IconButton>
            <IconButton size="xs" label="Next match" disabled={count < 2} onClick={() => setSteps(steps + 1)}>
              <ChevronDown />
            </IconButton>
          </div>
        )}
      </div>
      <div ref={body} className="[&_mark]:scroll-mt-20 [&_mark]:scroll-mb-4">
        <SearchQuery value={query ?? ''}>
          {view === 'json' ? <JsonView value={value} /> : (children ?? <ValueView value={value} />)}
        </SearchQuery>
      </div>
    </section>
  )
}
