import { Link } from '@tanstack/react-router'
import { ArrowUpRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { type Selection, selectionPath } from '../../editor/view/selection.ts'

/** Shows something else in the Inspector. It is a link, which a read-only form does not disable. */
export function SelectionLink({ to, children }: { to: Selection; children: ReactNode }) {
  return (
    <Button asChild variant="link" size="sm" className="gap-0.5">
      <Link to="." replace search={(search: object) => ({ ...search, select: selectionPath(to) })}>
        {children}
        <ArrowUpRight aria-hidden />
      </Link>
    </Button>
  )
}
