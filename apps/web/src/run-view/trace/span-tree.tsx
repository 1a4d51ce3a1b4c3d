import { ROOT_SPAN_ID } from '@baton/spec'
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual'
import {
  type KeyboardEvent,
  memo,
  useCallback,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
} from 'react'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import type { RunLog } from '../feed/run-log.ts'
import { useRunClock } from '../feed/use-run-clock.ts'
import { troubleIn } from '../spans/call-groups.ts'
import { previewsIn } from '../spans/preview-of.ts'
import { ROW_HEIGHT_PX, SpanRow } from './span-row.tsx'
import { FIRST_FOLDS, type Folds, revealing, type TraceRow, traceRows, withFold } from './trace-rows.ts'
import { treeMove } from './tree-keys.ts'
import { waterfallScale } from './waterfall-scale.ts'

interface SpanTreeProps {
  log: RunLog
  seq: number
  filter: string
  selectedId: string
  onSelect: (spanId: string) => void
}

export const SpanTree = memo(function SpanTree({ log, seq, filter, selectedId, onSelect }: SpanTreeProps) {
  const treeId = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const nowMs = useRunClock(log.state)
  // A new filter starts with everything open, or its matches would be hidden.
  const [chosen, setChosen] = useState({ filter, folds: FIRST_FOLDS })
  const folds = chosen.filter === filter ? chosen.folds : FIRST_FOLDS
  const setFolds = useCallback((folds: Folds) => setChosen({ filter, folds }), [filter])
  // The log changes in place, and `seq` says when.
  const rows = useMemo(() => traceRows(log.state, folds, filter), [log, seq, folds, filter])
  const facts = useMemo(() => ({ log, previewOf: previewsIn(log.state), trouble: troubleIn(log.state) }), [log, seq])
  const selectedIndex = useMemo(() => rows.findIndex(({ item }) => item.id === selectedId), [rows, selectedId])

  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT_PX,
    paddingStart: 4,
    paddingEnd: 4,
    overscan: 10,
    // `aria-activedescendant` must name a row that exists.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), Math.max(0, selectedIndex)])].sort((a, b) => a - b),
  })

  const reveal = useEffectEvent(() => {
    const opened = revealing(log.state, folds, selectedId)
    if (opened !== folds) setFolds(opened)
  })
  // With `seq`, since a live run hides the selection when its call becomes one of a group.
  useEffect(() => reveal(), [selectedId, seq, filter])

  // Only a new selection scrolls: rows that a live run adds above it must not.
  const shownId = selectedIndex < 0 ? undefined : selectedId
  const scrollToSelected = useEffectEvent(() => virtualizer.scrollToIndex(selectedIndex))
  useEffect(() => {
    if (shownId) scrollToSelected()
  }, [shownId])

  useEffect(() => {
    if (document.activeElement?.matches('[data-opens-trace]')) scroller.current?.focus()
  }, [])

  const toggle = useCallback(
    ({ item, expanded }: TraceRow) => {
      const next = withFold(folds, item.id, !expanded)
      setFolds(next)
      if (revealing(log.state, next, selectedId).byId.get(item.id) !== !expanded) onSelect(item.id)
    },
    [log, folds, setFolds, selectedId, onSelect],
  )

  function onKeyDown(event: KeyboardEvent) {
    const move = event.altKey || event.metaKey ? undefined : treeMove(rows, selectedIndex, event.key)
    if (!move) return
    event.preventDefault()
    if ('select' in move) onSelect(move.select)
    else if ('toggle' in move) toggle(move.toggle)
    else setFolds({ ...FIRST_FOLDS, areGroupsOpen: true })
  }

  const startMs = Date.parse(log.state.spans.get(ROOT_SPAN_ID)?.startedAt ?? log.state.createdAt)
  const scale = useMemo(() => waterfallScale(startMs, nowMs, log.pauses), [startMs, nowMs, log, seq])
  return (
    <div className="@container relative h-full">
      <div
        ref={scroller}
        role="tree"
        aria-label="Spans"
        aria-activedescendant={shownId && `${treeId}${shownId}`}
        tabIndex={0}
        className={`group h-full overflow-y-auto ${shownId ? 'outline-none' : '-outline-offset-2'}`}
        onKeyDown={onKeyDown}
      >
        <div className="relative" style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => {
            const row = rows[index]
            return (
              row && (
                <SpanRow
                  key={row.item.id}
                  id={`${treeId}${row.item.id}`}
                  row={row}
                  topPx={start}
                  selected={index === selectedIndex}
                  facts={facts}
                  scale={scale}
                  nowMs={nowMs}
                  onSelect={onSelect}
                  onToggle={toggle}
                />
              )
            )
          })}
        </div>
      </div>
      {rows.length === 0 && (
        <EmptyState
          className="absolute inset-0"
          title="No span matches"
          description="The filter looks at names, statuses, tasks, answers and errors."
        />
      )}
    </div>
  )
})
