import type { ReactNode } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'

interface CorrectionProps {
  /** Why the text will not do what it seems to. */
  children: ReactNode
  meant: string
  onAccept(): void
}

/** Offers what was probably meant by a text in another product's notation. */
export function Correction({ children, meant, onAccept }: CorrectionProps) {
  return (
    <Callout tone="warning" className="shrink-0">
      <p>{children}</p>
      <Button size="sm" className="mt-1.5 max-w-full" title={meant} onClick={onAccept}>
        <span className="truncate">
          Write <code>{meant}</code>
        </span>
      </Button>
    </Callout>
  )
}
