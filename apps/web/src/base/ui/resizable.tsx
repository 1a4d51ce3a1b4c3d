import type { ComponentProps } from 'react'
import { Separator } from 'react-resizable-panels'
import { cn } from './cn.ts'

/** A panel's sizes are pixels as numbers, and shares of the group as strings such as "30%". */
export { Group as ResizableGroup, Panel as ResizablePanel } from 'react-resizable-panels'

/** The hairline between two panels, which serves as their border. */
export function ResizeHandle({
  label = 'Resize panel',
  className,
  ...props
}: ComponentProps<typeof Separator> & { label?: string }) {
  return (
    <Separator
      aria-label={label}
      className={cn(
        'z-10 bg-line outline-none aria-[orientation=horizontal]:h-px aria-[orientation=vertical]:w-px',
        'focus-visible:bg-accent focus-visible:ring-1 focus-visible:ring-accent data-[separator=active]:bg-accent data-[separator=hover]:bg-accent',
        className,
      )}
      {...props}
    />
  )
}
