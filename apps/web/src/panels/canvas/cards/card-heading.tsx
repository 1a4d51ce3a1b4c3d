import type { ReactNode } from 'react'
import { Badge } from '../../../base/ui/badge.tsx'
import { cn } from '../../../base/ui/cn.ts'

const TONES = {
  agent: 'bg-agent-soft text-agent',
  tool: 'bg-tool-soft text-tool',
  trigger: 'bg-trigger-soft text-trigger',
  model: 'bg-model-soft text-model',
  danger: 'bg-danger-soft text-danger',
}

interface CardHeadingProps {
  tone: keyof typeof TONES
  icon: ReactNode
  title: string
  subtitle: string
  /** Badges, after the title. */
  children?: ReactNode
}

export function CardHeading({ tone, icon, title, subtitle, children }: CardHeadingProps) {
  return (
    <span className="flex h-14 w-full shrink-0 items-center gap-2 ps-3 pe-2 text-start">
      <span
        aria-hidden
        className={cn('grid size-7 shrink-0 place-items-center rounded-lg font-semibold [&_svg]:size-3.5', TONES[tone])}
      >
        {icon}
      </span>
      <span className="min-w-0 flex-1">
        <span title={title} className="block truncate font-semibold">
          {title}
        </span>
        <span dir="auto" title={subtitle} className="block truncate text-left text-muted text-sm">
          {subtitle}
        </span>
      </span>
      {children}
    </span>
  )
}

/** With `shrinks`, it gives way when the card's row of badges is full. */
export function CardBadge({ shrinks, children }: { shrinks?: boolean; children: string }) {
  return (
    <Badge
      title={shrinks ? children : undefined}
      className={shrinks ? 'min-w-0 shrink px-1.5 font-normal' : 'px-1.5 font-normal'}
    >
      <span className="truncate">{children}</span>
    </Badge>
  )
}
