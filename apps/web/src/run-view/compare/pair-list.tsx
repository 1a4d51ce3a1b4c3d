import type { RunState, Span } from '@baton/spec'
import { Badge, type BadgeTone } from '../../base/ui/badge.tsx'
import { cn } from '../../base/ui/cn.ts'
import { useVirtualListbox } from '../../base/ui/use-virtual-listbox.ts'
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
  const { virtualizer, idOf, listProps } = useVirtualListbox({
    items: pairs,
    rowPx: ROW_HEIGHT_PX,
    selected,
    onSelect: ({ key }) => onSelect(key),
  })

  return (
    <div
      {...listProps}
      role="listbox"
      aria-label="Steps of both runs"
      className="group h-full overflow-y-auto outline-none"
    >
      <div className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const pair = pairs[index] as SpanPair
          const verdict = VERDICTS[pair.verdict]
          return (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and takes the keys
            <div
              key={pair.key}
              id={idOf(index)}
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
