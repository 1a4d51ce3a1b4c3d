import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { cn } from '../../base/ui/cn.ts'
import { KindIcon, type KindIconProps } from './kind-icon.tsx'
import { TitleAndName } from './title-and-name.tsx'

export function ChoiceList({ inPairs, children }: { inPairs?: boolean; children: ReactNode }) {
  return (
    <ul className={cn('gap-1.5 empty:hidden', inPairs ? 'grid grid-cols-2 [&_button]:h-full' : 'flex flex-col')}>
      {children}
    </ul>
  )
}

interface ChoiceProps extends Partial<KindIconProps> {
  /** In place of an icon. */
  picture?: ReactNode
  label: string
  identifier?: string
  description?: string
  /** Why it cannot be chosen. Shown in place of the description. */
  refusal?: string
  badge?: ReactNode
  onChoose(): void
}

/** A row that leads on to something. */
export function Choice(props: ChoiceProps) {
  const { icon, tone = 'neutral', picture, label, identifier, description, refusal, badge, onChoose } = props
  return (
    <li>
      <button
        type="button"
        disabled={Boolean(refusal)}
        onClick={onChoose}
        className="flex w-full items-center gap-2.5 rounded-lg border bg-surface p-2 text-start enabled:hover:bg-hover disabled:bg-sunken disabled:text-muted"
      >
        {icon ? <KindIcon icon={icon} tone={refusal ? 'neutral' : tone} /> : picture}
        <span className="min-w-0 flex-1">
          <TitleAndName title={label} name={identifier} />
          <span dir="auto" className="wrap-anywhere line-clamp-2 text-muted text-sm">
            {refusal ?? description}
          </span>
        </span>
        {badge}
        {!refusal && <ChevronRight aria-hidden className="size-3.5 shrink-0 text-muted" />}
      </button>
    </li>
  )
}
