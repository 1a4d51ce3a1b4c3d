import { cn } from './cn.ts'

interface ProgressBarProps {
  /** What is counted. */
  label: string
  done: number
  total: number
  className?: string
}

export function ProgressBar({ label, done, total, className }: ProgressBarProps) {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemax={total}
      className={cn('h-1.5 overflow-hidden rounded-full bg-active', className)}
    >
      <div className="h-full bg-accent-solid transition-[width]" style={{ width: `${(100 * done) / total}%` }} />
    </div>
  )
}
