import type { ComponentProps } from 'react'
import { cn } from './cn.ts'
import { controlClasses, useFieldControl } from './field.tsx'

/** Grows with its text from `rows` lines to `maxRows`, then scrolls. */
export function Textarea({
  rows = 3,
  maxRows = 16,
  className,
  style,
  ...props
}: ComponentProps<'textarea'> & { maxRows?: number }) {
  const heightOf = (lines: number) => `calc(${lines}lh + 0.75rem + 2px)`
  return (
    <textarea
      dir="auto"
      rows={rows}
      style={{ minHeight: heightOf(rows), maxHeight: heightOf(maxRows), ...style }}
      className={cn(
        controlClasses,
        'field-sizing-content block py-1.5 supports-[field-sizing:content]:resize-none',
        className,
      )}
      {...useFieldControl()}
      {...props}
    />
  )
}
