import { type ReactElement, type ReactNode, useRef, useState } from 'react'
import { Popover } from '../../base/ui/popover.tsx'

export interface PopoverControls {
  close(): void
  /** Closes it for a link that takes the focus to a field. */
  follow(): void
  /** Moves the focus to the popover itself, before the button that has it goes away. */
  holdFocus(): void
}

interface ProblemsPopoverProps {
  trigger: ReactElement
  children: (controls: PopoverControls) => ReactNode
}

export function ProblemsPopover({ trigger, children }: ProblemsPopoverProps) {
  const [open, setOpen] = useState(false)
  const content = useRef<HTMLDivElement>(null)
  const followed = useRef(false)
  return (
    <Popover
      ref={content}
      label="Problems"
      open={open}
      onOpenChange={setOpen}
      onOpenAutoFocus={(event) => {
        // Radix passes over links, and would start on a button that edits the project.
        event.preventDefault()
        content.current?.focus()
      }}
      onCloseAutoFocus={(event) => {
        if (followed.current) event.preventDefault()
        followed.current = false
      }}
      className="max-h-[min(36rem,var(--radix-popover-content-available-height))] w-112 p-1"
      trigger={trigger}
    >
      {children({
        close: () => setOpen(false),
        follow() {
          followed.current = true
          setOpen(false)
        },
        holdFocus: () => content.current?.focus({ preventScroll: true }),
      })}
    </Popover>
  )
}
