import { Badge } from './badge.tsx'

interface PersonLabelProps {
  person: { name: string; email: string; hasJoined: boolean }
  detail?: string
}

export function PersonLabel({ person: { name, email, hasJoined }, detail }: PersonLabelProps) {
  return (
    <>
      <span
        aria-hidden
        className="grid size-8 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-accent uppercase"
      >
        {[...name][0]}
      </span>
      <div className="min-w-0 flex-1">
        <p className="truncate font-semibold">{name}</p>
        <p className="wrap-anywhere text-muted text-sm">
          {[name !== email && email, detail].filter(Boolean).join(' · ')}
        </p>
      </div>
      {!hasJoined && <Badge tone="warning">Invited</Badge>}
    </>
  )
}
