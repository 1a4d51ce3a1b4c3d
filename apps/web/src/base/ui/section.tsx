import { ChevronRight } from 'lucide-react'
import { Collapsible } from 'radix-ui'
import type { ReactNode } from 'react'
import { cn } from './cn.ts'

interface SectionProps extends Pick<Collapsible.CollapsibleProps, 'open' | 'defaultOpen' | 'onOpenChange'> {
  title: ReactNode
  /** A few words on what is inside, shown beside the title. */
  summary?: ReactNode
  /** Controls at the far end of the title's row. */
  action?: ReactNode
  className?: string
  children: ReactNode
}

/** A part of a form or panel that starts folded. */
export function Section({ title, summary, action, className, children, ...state }: SectionProps) {
  return (
    <Collapsible.Root className={cn('border-t pt-2', className)} {...state}>
      <div className="flex items-center gap-2">
        <Collapsible.Trigger className="group flex h-7 min-w-0 flex-1 items-center gap-1.5 rounded-md text-start text-sm">
          <ChevronRight
            aria-hidden
            className="size-3.5 shrink-0 text-muted transition-transform group-aria-expanded:rotate-90"
          />
          <span className="shrink-0 font-medium">{title}</span>
          {summary && <span className="ms-auto truncate ps-2 text-subtle">{summary}</span>}
        </Collapsible.Trigger>
        {action}
      </div>
      <Collapsible.Content>
        <div className="flex flex-col gap-4 pt-2">{children}</div>
      </Collapsible.Content>
    </Collapsible.Root>
  )
}
