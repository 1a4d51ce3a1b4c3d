import { type ReactNode, useRef, useState } from 'react'
import { Section } from '../../base/ui/section.tsx'
import { useIsReadOnly } from '../../editor/document/document-store.ts'
import { useUnfinishedEdits } from '../../editor/unfinished/unfinished-edits.ts'
import { type Binding, holds, problemAt } from './binding.ts'
import { focusInvalid } from './focus-field.ts'

interface FoldProps {
  title: string
  summary?: string
  /** The fields inside. A problem or an unfinished edit in one of them, or a request to focus it, unfolds the section. */
  bindings: Binding<unknown>[]
  defaultOpen?: boolean
  /** Another reason to unfold. */
  isWanted?: boolean
  children: ReactNode
}

export function Fold({ title, summary, bindings, defaultOpen = false, isWanted, children }: FoldProps) {
  const root = useRef<HTMLDivElement>(null)
  // A read-only form is disabled whole, so it could not be unfolded.
  const [open, setOpen] = useState(useIsReadOnly() || defaultOpen)
  const unfinished = useUnfinishedEdits()
  const holdsWanted = bindings.some(
    (binding) =>
      holds(binding, binding.form.focusRequest) ||
      problemAt(binding) ||
      unfinished.some(({ path }) => holds(binding, path)),
  )
  if ((isWanted || holdsWanted) && !open) setOpen(true)

  return (
    <div ref={root} data-fold className="has-[+[data-fold]]:-mb-2">
      <Section
        title={title}
        summary={open ? undefined : summary}
        open={open}
        // Folding would hide an error, and drop the text that caused it.
        onOpenChange={(next) => setOpen(next || focusInvalid(root.current))}
      >
        {children}
        <div className="-mt-2" />
      </Section>
    </div>
  )
}
