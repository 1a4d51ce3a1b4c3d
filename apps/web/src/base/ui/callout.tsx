import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { cn } from './cn.ts'

const tones = {
  neutral: { Icon: Info, classes: 'bg-sunken text-muted' },
  success: { Icon: CircleCheck, classes: 'border-success-line bg-success-soft text-success' },
  warning: { Icon: TriangleAlert, classes: 'border-warning-line bg-warning-soft text-warning' },
  danger: { Icon: CircleAlert, classes: 'border-danger-line bg-danger-soft text-danger' },
}

interface CalloutProps {
  tone?: keyof typeof tones
  className?: string
  children: ReactNode
}

/** A message in the flow of a form or panel. */
export function Callout({ tone = 'neutral', className, children }: CalloutProps) {
  const { Icon, classes } = tones[tone]
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={cn('flex gap-2 rounded-md border px-2.5 py-2 text-sm', classes, className)}
    >
      <Icon aria-hidden className="mt-0.5 size-3.5 shrink-0" />
      <div className="min-w-0 flex-1 break-words">{children}</div>
    </div>
  )
}
