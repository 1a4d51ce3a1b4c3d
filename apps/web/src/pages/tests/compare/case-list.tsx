import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual'
import { type KeyboardEvent, useId, useRef } from 'react'
import { cn } from '../../../base/ui/cn.ts'
import type { Report } from '../../../editor/comparisons/use-comparisons.ts'
import { type ComparedCase, titleOf, VerdictBadge } from './verdict-badge.tsx'

const ROW_PX = 32
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, Home: -Infinity, End: Infinity }

interface CaseListProps {
  report: Report
  cases: ComparedCase[]
  selected: ComparedCase
  onSelect(name: string): void
}

export function CaseList({ report, cases, selected, onSelect }: CaseListProps) {
  const listId = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const at = cases.indexOf(selected)
  const virtualizer = useVirtualizer({
    count: cases.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 10,
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), at])].sort((a, b) => a - b),
  })

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key]
    if (!step) return
    event.preventDefault()
    const index = Math.max(0, Math.min(cases.length - 1, at + step))
    onSelect((cases[index] as ComparedCase).name)
    virtualizer.scrollToIndex(index)
  }

  return (
    <div
      ref={scroller}
      role="listbox"
      aria-label="Cases"
      aria-activedescendant={`${listId}${at}`}
      tabIndex={0}
      className="group min-h-0 flex-1 overflow-y-auto outline-none"
      onKeyDown={onKeyDown}
    >
      <div className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const compared = cases[index] as ComparedCase
          return (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and takes the keys
            <div
              key={compared.name}
              id={`${listId}${index}`}
              role="option"
              aria-selected={index === at}
              aria-posinset={index + 1}
              aria-setsize={cases.length}
              style={{ height: ROW_PX, transform: `translateY(${start}px)` }}
              className={cn(
                'absolute inset-x-0 top-0 flex cursor-default select-none items-center gap-2 rounded-md px-2',
                index === at
                  ? 'bg-active -outline-offset-1 outline-accent group-focus-visible:outline'
                  : 'hover:bg-hover',
              )}
              onClick={() => onSelect(compared.name)}
            >
              <span dir="auto" className="flex-1 truncate">
                {titleOf(compared)}
              </span>
              <VerdictBadge report={report} compared={compared} />
            </div>
          )
        })}
      </div>
    </div>
  )
}
