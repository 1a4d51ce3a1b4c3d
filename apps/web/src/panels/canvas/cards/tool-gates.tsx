import type { Tool } from '@baton/spec'
import { Lock, ShieldCheck } from 'lucide-react'
import { Badge } from '../../../base/ui/badge.tsx'
import { cn } from '../../../base/ui/cn.ts'
import { approvalLabel, approvalLimit, approvalTitle, isGuarded } from '../tool-marks.ts'

/** What stands between the model and a tool: a person's approval, and a guard. With `isTight`, only one has words. */
export function ToolGates({ tool, isTight, className }: { tool: Tool; isTight?: boolean; className?: string }) {
  const [approval, limit] = [approvalLabel(tool), approvalLimit(tool)]
  const chip = cn('h-4.5 gap-0.5 px-1.5', className)
  return (
    <>
      {isGuarded(tool) && (
        <Badge title={tool.availableWhen && `Available only when ${tool.availableWhen}`} className={chip}>
          <Lock aria-hidden />
          <span className={cn(isTight && approval && 'sr-only')}>only when…</span>
        </Badge>
      )}
      {approval && (
        <Badge tone="warning" title={approvalTitle(tool)} className={chip}>
          <ShieldCheck aria-hidden />
          {limit && <span className="sr-only">approval </span>}
          {limit ?? approval}
        </Badge>
      )}
    </>
  )
}
