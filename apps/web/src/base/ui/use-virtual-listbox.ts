import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual'
import { type KeyboardEvent, useId, useRef } from 'react'

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, Home: -Infinity, End: Infinity }

interface Listbox<Item> {
  items: Item[]
  rowPx: number
  /** Its row is always drawn, since the list names it as the active one. */
  selected: number
  onSelect(item: Item): void
}

/** A long list of rows of one height. It holds the focus itself, and the keys move its selection. */
export function useVirtualListbox<Item>({ items, rowPx, selected, onSelect }: Listbox<Item>) {
  const listId = useId()
  const ref = useRef<HTMLDivElement>(null)
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => ref.current,
    estimateSize: () => rowPx,
    overscan: 10,
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), selected])].sort((a, b) => a - b),
  })

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key]
    const index = Math.max(0, Math.min(items.length - 1, selected + (step ?? 0)))
    const item = step && items[index]
    if (!item) return
    event.preventDefault()
    onSelect(item)
    virtualizer.scrollToIndex(index)
  }

  const idOf = (index: number) => `${listId}${index}`
  return { virtualizer, idOf, listProps: { ref, tabIndex: 0, 'aria-activedescendant': idOf(selected), onKeyDown } }
}
