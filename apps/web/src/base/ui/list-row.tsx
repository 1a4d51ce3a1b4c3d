import type { ReactNode } from 'react'
import { cn } from './cn.ts'

interface ListRowProps {
  icon: ReactNode
  /** The colours of the tile behind the icon. */
  tile?: string
  title: ReactNode
  /** The lines below the title. */
  details: ReactNode
  /** What stands at the end of the row. */
  children?: ReactNode
}

/** A row of a ListSection. */
export function ListRow({ icon, tile = 'bg-tool-soft text-tool', title, details, children }: ListRowProps) {
  return (
    <li className="flex-wrap">
      <span aria-hidden className={cn('grid size-8 shrink-0 place-items-center rounded-lg [&>svg]:size-4', tile)}>
        {icon}
      </span>
      <div className="wrap-anywhere min-w-0 flex-1 basis-40 text-muted text-sm">
        <div className="flex flex-wrap items-center gap-x-2 font-semibold text-base text-fg">{title}</div>
        {details}
      </div>
      {children}
    </li>
  )
}
