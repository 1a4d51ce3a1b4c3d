import { Popover as Radix } from 'radix-ui'
import type { ComponentProps, ReactElement } from 'react'
import { cn } from './cn.ts'

interface PopoverProps extends ComponentProps<typeof Radix.Content> {
  trigger: ReactElement
  /** The accessible name of what opens. */
  label: string
  open?: boolean
  onOpenChange?: (open: boolean) => void
  /** Set it inside a Dialog, whose scroll lock would otherwise stop the popover from scrolling. */
  modal?: boolean
}

export function Popover({ trigger, label, open, onOpenChange, modal, className, ...props }: PopoverProps) {
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange} modal={modal}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          aria-label={label}
          align="start"
          sideOffset={6}
          collisionPadding={8}
          className={cn(
            'z-50 max-h-(--radix-popover-content-available-height) w-72 animate-appear overflow-y-auto rounded-lg border bg-raised p-3 shadow-popover outline-none dark:border-line-strong',
            className,
          )}
          {...props}
        />
      </Radix.Portal>
    </Radix.Root>
  )
}
