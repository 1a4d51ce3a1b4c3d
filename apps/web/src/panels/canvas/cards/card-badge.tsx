import { Badge } from '../../../base/ui/badge.tsx'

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
