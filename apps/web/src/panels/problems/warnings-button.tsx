import { TriangleAlert } from 'lucide-react'
import { onDemand } from '../../base/browser/on-demand.ts'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { useFindings } from '../../editor/problems/findings-store.ts'
import { ProblemsPopover } from './problems-popover.tsx'

const WarningList = onDemand(() => import('./warning-list.tsx'), 'WarningList')

export function WarningsButton() {
  const { open, dismissed } = useFindings()
  if (open.length + dismissed.length === 0) return null
  const trigger =
    open.length > 0 ? (
      <Button size="sm" className="border-warning-line bg-warning-soft text-warning hover:bg-warning-soft">
        <TriangleAlert />
        {countOf(open.length, 'warning')}
      </Button>
    ) : (
      <Button size="sm" variant="ghost" className="bg-canvas font-normal">
        {dismissed.length} dismissed
      </Button>
    )
  return <ProblemsPopover trigger={trigger}>{(controls) => <WarningList {...controls} />}</ProblemsPopover>
}
