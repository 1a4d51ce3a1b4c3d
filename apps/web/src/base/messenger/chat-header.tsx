import { ArrowLeft, type LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { cn } from '../ui/cn.ts'

export function HeaderButton({
  label,
  Icon,
  ...props
}: ComponentProps<'button'> & { label: string; Icon: LucideIcon }) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className="grid size-11 shrink-0 place-items-center rounded-full outline-current -outline-offset-2 hover:bg-current/15"
      {...props}
    >
      <Icon aria-hidden className={cn('size-5', Icon === ArrowLeft && 'rtl:-scale-x-100')} />
    </button>
  )
}

interface ChatHeaderProps {
  title: string
  /** Stands before the title: the avatar, or the way back. */
  lead?: ReactNode
  /** While the chat's colour is not known, no other may show. */
  isPlain?: boolean
  /** Its buttons. */
  children?: ReactNode
}

export function ChatHeader({ title, lead, isPlain, children }: ChatHeaderProps) {
  return (
    <header className={cn('border-b', !isPlain && 'border-fg/10 bg-accent-solid text-on-accent')}>
      <div className="mx-auto flex h-15 max-w-180 items-center px-1.5">
        {lead}
        <h1 className="me-auto line-clamp-2 px-2.5 font-semibold text-lg leading-tight">
          <bdi>{title}</bdi>
        </h1>
        {children}
      </div>
    </header>
  )
}
