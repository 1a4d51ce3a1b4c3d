import { Tooltip as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'

export function TooltipProvider({ children }: { children: ReactNode }) {
  return <Radix.Provider delayDuration={400}>{children}</Radix.Provider>
}

interface TooltipProps {
  content: ReactNode
  shortcut?: string
  children: ReactElement
}

export function Tooltip({ content, shortcut, children }: TooltipProps) {
  return (
    <Radix.Root disableHoverableContent>
      <Radix.Trigger
        asChild
        onFocus={(event) => {
          // Only tabbing here opens it. Focus that a closing menu or dialog hands back comes from nowhere.
          if (!event.relatedTarget || !event.target.matches(':focus-visible')) event.preventDefault()
        }}
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          sideOffset={6}
          collisionPadding={8}
          className="z-50 max-w-80 animate-appear break-words rounded-md bg-fg px-2 py-1 text-sm text-surface"
        >
          {content}
          {shortcut && <span className="ms-2 opacity-70">{shortcut}</span>}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
