import type { ComponentProps } from 'react'
import { cn } from './cn.ts'

/** The key that shortcuts are held with on this platform. */
export const MOD_KEY = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl'

export function Kbd({ className, ...props }: ComponentProps<'kbd'>) {
  return (
    <kbd
      className={cn(
        'inline-flex h-4.5 min-w-4.5 shrink-0 items-center justify-center rounded-sm border bg-sunken px-1 font-sans text-muted text-xs',
        className,
      )}
      {...props}
    />
  )
}
