import { cn } from '../../../base/ui/cn.ts'
import { useVirtualListbox } from '../../../base/ui/use-virtual-listbox.ts'
import type { Report } from '../../../editor/comparisons/use-comparisons.ts'
import { type ComparedCase, titleOf, VerdictBadge } from './verdict-badge.tsx'

const ROW_PX = 32

interface CaseListProps {
  report: Report
  cases: ComparedCase[]
  selected: ComparedCase
  onSelect(name: string): void
}

export function CaseList({ report, cases, selected, onSelect }: CaseListProps) {
  const at = cases.indexOf(selected)
  const { virtualizer, idOf, listProps } = useVirtualListbox({
    items: cases,
    rowPx: ROW_PX,
    selected: at,
    onSelect: ({ name }) => onSelect(name),
  })

  return (
    <div {...listProps} role="listbox" aria-label="Cases" className="group min-h-0 flex-1 overflow-y-auto outline-none">
      <div className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const compared = cases[index] as ComparedCase
          return (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and takes the keys
            <div
              key={compared.name}
              id={idOf(index)}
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
