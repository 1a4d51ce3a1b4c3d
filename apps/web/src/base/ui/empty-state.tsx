import type { ReactNode } from 'react'
import { cn } from './cn.ts'

interface EmptyStateProps {
  icon?: ReactNode
  title: ReactNode
  description?: ReactNode
  /** The buttons that lead on from here. */
  action?: ReactNode
  className?: string
}

export function EmptyState({ icon, title, description, action, className }: EmptyStateProps) {
  return (
    <div className={cn('flex flex-col items-center justify-center px-6 py-10 text-center', className)}>
      {icon && (
        <div className="mb-3 grid size-9 place-items-center rounded-lg border bg-surface text-muted shadow-card [&_svg]:size-4">
          {icon}
        </div>
      )}
      <p className="font-semibold">{title}</p>
      {description && <p className="wrap-anywhere mt-1 max-w-sm text-pretty text-muted">{description}</p>}
      {action && <div className="mt-4 flex items-center gap-2">{action}</div>}
    </div>
  )
}
