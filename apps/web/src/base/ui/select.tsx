import { ChevronDown } from 'lucide-react'
import type { ComponentProps } from 'react'
import { cn } from './cn.ts'
import { controlClasses, useFieldControl } from './field.tsx'

/** A native select, so its children are `<option>`s. `className` sizes the box around it. */
export function Select({ className, ...props }: ComponentProps<'select'>) {
  return (
    <div className={cn('relative min-w-0', className)}>
      <select className={cn(controlClasses, 'h-8 appearance-none truncate pe-7')} {...useFieldControl()} {...props} />
      <ChevronDown aria-hidden className="pointer-events-none absolute inset-y-0 end-2 my-auto size-3.5 text-muted" />
    </div>
  )
}
