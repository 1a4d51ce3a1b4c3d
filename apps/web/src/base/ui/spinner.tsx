import { LoaderCircle } from 'lucide-react'
import { cn } from './cn.ts'

/** With a `label` it announces itself; without one it is decoration beside text that does. */
export function Spinner({ label, className }: { label?: string; className?: string }) {
  const icon = <LoaderCircle aria-hidden className={cn('size-3.5 shrink-0 animate-spin', className)} />
  if (!label) return icon
  return (
    <span role="status" className="inline-flex">
      {icon}
      <span className="sr-only">{label}</span>
    </span>
  )
}
