import { FileText, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { cn } from '../../base/ui/cn.ts'

interface FileRowProps {
  icon?: LucideIcon
  name: string
  /** A line under the name. */
  detail?: string
  summary: string
  /** From 0 to 1, while it is at work. */
  progress?: number
  showsPercent?: boolean
  message?: string
  isFailure?: boolean
  /** Shows its passages. */
  onOpen?(): void
  /** Its buttons. */
  children: ReactNode
}

export function FileRow(props: FileRowProps) {
  const {
    icon: Icon = FileText,
    name,
    detail,
    summary,
    progress,
    showsPercent = true,
    message,
    isFailure,
    onOpen,
    children,
  } = props
  const percent = progress === undefined ? undefined : Math.floor(progress * 100)
  return (
    <li className="flex gap-2 py-2 ps-2.5 pe-1.5">
      <Icon aria-hidden className={cn('mt-0.5 size-4 shrink-0', isFailure ? 'text-danger' : 'text-muted')} />
      <div className="min-w-0 flex-1">
        <p dir="auto" title={name} className={cn('font-medium text-sm', !onOpen && 'truncate')}>
          {onOpen ? (
            // biome-ignore lint/a11y/useSemanticElements: a viewer's form is disabled whole, and a button with it
            <span
              role="button"
              tabIndex={0}
              aria-haspopup="dialog"
              className="-mx-1 block cursor-pointer truncate rounded-sm px-1 -outline-offset-2 hover:text-accent hover:underline"
              onClick={onOpen}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' && event.key !== ' ') return
                event.preventDefault()
                onOpen()
              }}
            >
              {name}
            </span>
          ) : (
            name
          )}
        </p>
        {detail && (
          <p title={detail} className="truncate text-muted text-sm">
            {detail}
          </p>
        )}
        <p className="text-muted text-sm tabular-nums">
          {percent && showsPercent ? `${summary} ${percent}%` : summary}
        </p>
        {percent !== undefined && (
          <div
            role="progressbar"
            aria-label={`${summary} ${name}`}
            aria-valuenow={percent}
            className="mt-1 h-1 overflow-hidden rounded-full bg-active"
          >
            <div className="h-full min-w-1 bg-accent-solid transition-[width]" style={{ width: `${percent}%` }} />
          </div>
        )}
        {message && (
          <p role="status" className={cn('wrap-anywhere text-sm', isFailure ? 'text-danger' : 'text-warning')}>
            {message}
          </p>
        )}
      </div>
      {children}
    </li>
  )
}
