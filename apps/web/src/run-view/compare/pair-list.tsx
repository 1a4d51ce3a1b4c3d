import type { RunState, Span } from '@baton/spec'
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual'
import { type KeyboardEvent, useId, useRef } from 'react'
import { Badge, type BadgeTone } from '../../base/ui/badge.tsx'
import { cn } from '../../base/ui/cn.ts'
import { outcomeOf } from '../spans/outcome-of.ts'
import { SpanName } from '../spans/span-name.tsx'
import { SpanStatusIcon } from '../spans/span-status-icon.tsx'
import { ROW_HEIGHT_PX } from '../trace/span-row.tsx'
import type { SpanPair, Verdict } from './pair-spans.ts'

export const PAIR_COLUMNS = 'grid grid-cols-[minmax(0,1fr)_minmax(0,1fr)_5rem] items-center gap-4 px-5'

const VERDICTS: Record<Verdict, { label: string; tone: BadgeTone } | undefined> = {
  reused: { label: 'Reused', tone: 'neutral' },
  same: { label: 'Same', tone: 'neutral' },
  changed: { label: 'Changed', tone: 'warning' },
  new: { label: 'New', tone: 'success' },
  gone: { label: 'Gone', tone: 'danger' },
  pending: undefined,
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, Home: -Infinity, End: Infinity }

function Side({ state, span, depth }: { state: RunState; span: Span | undefined; depth: number }) {
  if (!span) return <span />
  const outcome = outcomeOf(state, span)
  return (
    <span className="flex min-w-0 items-center gap-1.5" style={{ paddingInlineStart: `min(${depth * 14}px, 45%)` }}>
      <SpanName span={span} />
      {outcome !== 'completed' && <SpanStatusIcon outcome={outcome} />}
    </span>
  )
}

interface PairListProps {
  original: RunState
  fork: RunState
  pairs: SpanPair[]
  selected: number
  onSelect: (key: string) => void
}

export function PairList({ original, fork, pairs, selected, onSelect }: PairListProps) {
  const listId = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const virtualizer = useVirtualizer({
    count: pairs.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT_PX,
    overscan: 10,
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), selected])].sort((a, b) => a - b),
  })

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key]
    const index = Math.max(0, Math.min(pairs.length - 1, selected + (step ?? 0)))
    const pair = step && pairs[index]
    if (!pair) return
    event.preventDefault()
    onSelect(pair.key)
    virtualizer.scrollToIndex(index)
  }

  return (
    <div
      ref={scroller}
      role="listbox"
      aria-label="Steps of both runs"
      aria-activedescendant={`${listId}${selected}`}
      tabIndex={0}
      className="group h-full overflow-y-auto outline-none"
      onKeyDown={onKeyDown}
    >
      <div className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const pair = pairs[index] as SpanPair
          const verdict = VERDICTS[pair.verdict]
          return (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and takes the keys
            <div
              key={pair.key}
              id={`${listId}${index}`}
              role="option"
              aria-selected={index === selected}
              style={{ height: ROW_HEIGHT_PX, transform: `translateY(${start}px)` }}
              className={cn(
                PAIR_COLUMNS,
                'absolute inset-x-0 top-0 cursor-default select-none text-sm',
                index === selected
                  ? 'bg-accent-soft -outline-offset-1 outline-accent group-focus-visible:outline'
                  : 'hover:bg-hover',
              )}
              onClick={() => onSelect(pair.key)}
            >
              <Side state={original} span={pair.original} depth={pair.depth} />
              <Side state={fork} span={pair.fork} depth={pair.depth} />
              {verdict && (
                <Badge tone={verdict.tone} className="justify-self-end">
                  {verdict.label}
                </Badge>
              )}
            </div>
          )
        })}
      </div>
    </div>
  )
}
