import { ArrowUpRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../../ui/button.tsx'
import { type Selection, useSelect } from '../builder/builder-view.ts'

/** Shows something else in the Inspector. */
export function SelectionLink({ to, children }: { to: Selection; children: ReactNode }) {
  const select = useSelect()
  return (
    <Button variant="link" size="sm" className="gap-0.5" onClick={() => select(to)}>
      {children}
      <ArrowUpRight aria-hidden />
    </Button>
  )
}
