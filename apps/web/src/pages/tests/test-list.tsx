import { Link } from '@tanstack/react-router'
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual'
import { type KeyboardEvent, useEffect, useEffectEvent, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { Badge } from '../../base/ui/badge.tsx'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { showing } from '../../run-view/save-as-test/showing.ts'
import { OutcomeBadge } from './outcome.tsx'
import type { Suites } from './use-suites.ts'

const ROW_HEIGHT_PX = 32
const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  Home: -Infinity,
  End: Infinity,
}

export interface ListedTest {
  name: string
  label: string
}

interface TestListProps {
  tests: ListedTest[]
  selected: string | undefined
  /** Those with a mistake. */
  faulty: Set<string | undefined>
  ticked: Set<string>
  onTick(name: string, isTicked: boolean): void
  suites: Suites
}

/** Draws only the rows in sight. Tab passes through one row, and the arrow keys move among them. */
export function TestList({ tests, selected, faulty, ticked, onTick, suites }: TestListProps) {
  const scroller = useRef<HTMLDivElement>(null)
  const [focused, setFocused] = useState<string>()
  const indexOf = (wanted: string | undefined) => tests.findIndex(({ name }) => name === wanted)
  const current = Math.max(0, indexOf(focused ?? selected))
  const virtualizer = useVirtualizer({
    count: tests.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT_PX,
    overscan: 10,
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), current])].sort((a, b) => a - b),
  })
  const reveal = useEffectEvent((name: string | undefined) => {
    if (indexOf(name) >= 0) virtualizer.scrollToIndex(indexOf(name))
  })
  useEffect(() => reveal(selected), [selected])

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key]
    if (!step) return
    event.preventDefault()
    const next = tests[Math.max(0, Math.min(tests.length - 1, current + step))]
    flushSync(() => setFocused(next?.name))
    scroller.current?.querySelector<HTMLElement>(`${(event.target as Element).tagName}[tabindex="0"]`)?.focus()
  }

  return (
    <div ref={scroller} className="mb-2 min-h-0 overflow-y-auto px-2">
      <ul
        aria-label="Tests"
        className="relative"
        style={{ height: tests.length * ROW_HEIGHT_PX }}
        onKeyDown={onKeyDown}
      >
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const { name, label } = tests[index] as ListedTest
          const summary = suites.summaryOf(name)
          const stop = { tabIndex: index === current ? 0 : -1, onFocus: () => setFocused(name) }
          return (
            <li
              key={name}
              aria-posinset={index + 1}
              aria-setsize={tests.length}
              style={{ height: ROW_HEIGHT_PX, top: start }}
              className={`absolute inset-x-0 flex items-center rounded-md ${name === selected ? 'bg-active' : 'hover:bg-hover'}`}
            >
              <ForBuilders>
                <Checkbox
                  {...stop}
                  aria-label={`Select ${label}`}
                  className="-mt-0.5 ms-2 gap-0"
                  checked={ticked.has(name)}
                  onChange={({ target }) => onTick(name, target.checked)}
                />
              </ForBuilders>
              <Link
                {...stop}
                to="."
                search={showing({ test: name })}
                className="flex h-full min-w-0 flex-1 items-center gap-2 rounded-md px-2 -outline-offset-2"
              >
                <bdi title={label} className="me-auto truncate">
                  {label}
                </bdi>
                {faulty.has(name) ? (
                  <Badge tone="danger">Needs fixing</Badge>
                ) : (
                  summary && (
                    <OutcomeBadge
                      tally={summary.tally}
                      running={summary.suiteId === suites.running?.id}
                      outdated={summary.isCurrent === false}
                    />
                  )
                )}
              </Link>
            </li>
          )
        })}
      </ul>
    </div>
  )
}
