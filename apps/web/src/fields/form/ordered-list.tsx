import { ArrowDown, ArrowUp, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { AddRowButton } from './add-row-button.tsx'
import { type Binding, bind, fieldPath } from './binding.ts'
import { useRowFocus } from './use-row-focus.ts'

interface OrderedRowsProps<T> {
  items: T[]
  /** The list's `data-field`. */
  field?: string
  /** What an item is: "Stage". */
  noun: string
  /** What a new item starts as. Without it, none can be added. */
  next: T | undefined
  onChange(items: T[]): void
  children(item: T, index: number): ReactNode
}

/** Numbered items that can be added, removed and put in another order. */
export function OrderedRows<T>({ items, field, noun, next, onChange, children }: OrderedRowsProps<T>) {
  const rows = useRowFocus()

  function move(item: T, from: number, to: number): void {
    flushSync(() => onChange(items.toSpliced(from, 1).toSpliced(to, 0, item)))
    // The focus goes with the item, to the same arrow unless that has reached the end.
    const arrows = [...(rows.ref.current?.children[to]?.querySelectorAll<HTMLElement>('[data-move]:enabled') ?? [])]
    arrows.at(to < from ? 0 : -1)?.focus()
  }

  return (
    <div ref={rows.ref} data-field={field} className="flex flex-col gap-2">
      {items.map((item, index) => {
        const title = `${noun} ${index + 1}`
        return (
          <fieldset
            key={index}
            data-row
            aria-label={title}
            className="flex min-w-0 flex-col gap-2.5 rounded-lg border bg-sunken p-2 pt-1"
          >
            <div className="-me-1 -mb-1.5 flex items-center">
              <span className="me-auto font-semibold text-muted text-xs">{title}</span>
              <IconButton
                data-move
                size="xs"
                label={`Move ${title} up`}
                disabled={index === 0}
                onClick={() => move(item, index, index - 1)}
              >
                <ArrowUp />
              </IconButton>
              <IconButton
                data-move
                size="xs"
                label={`Move ${title} down`}
                disabled={index === items.length - 1}
                onClick={() => move(item, index, index + 1)}
              >
                <ArrowDown />
              </IconButton>
              <IconButton
                size="xs"
                label={`Remove ${title}`}
                onClick={() => rows.remove(() => onChange(items.toSpliced(index, 1)))}
              >
                <X />
              </IconButton>
            </div>
            {children(item, index)}
          </fieldset>
        )
      })}
      {next !== undefined && (
        <AddRowButton onClick={() => rows.add(() => onChange([...items, next]))}>Add {noun}</AddRowButton>
      )}
    </div>
  )
}

interface OrderedListProps<T> extends Pick<OrderedRowsProps<T>, 'noun' | 'next' | 'onChange'> {
  binding: Binding<T[]>
  children(item: Binding<T>, index: number): ReactNode
}

/** The rows of a list in the document. */
export function OrderedList<T>({ binding, children, ...rows }: OrderedListProps<T>) {
  return (
    <OrderedRows items={binding.value ?? []} field={fieldPath(binding)} {...rows}>
      {(_, index) => children(bind<T>(binding.form, [...binding.path, String(index)]), index)}
    </OrderedRows>
  )
}
