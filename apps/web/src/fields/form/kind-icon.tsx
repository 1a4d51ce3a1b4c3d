import type { LucideIcon } from 'lucide-react'
import { cn } from '../../base/ui/cn.ts'

const tones = {
  neutral: 'bg-hover text-muted',
  agent: 'bg-agent-soft text-agent',
  tool: 'bg-tool-soft text-tool',
  handoff: 'bg-handoff-soft text-handoff',
  trigger: 'bg-trigger-soft text-trigger',
}

export interface KindIconProps {
  icon: LucideIcon
  tone: keyof typeof tones
}

export function KindIcon({ icon: Icon, tone }: KindIconProps) {
  return (
    <span className={cn('grid size-7 shrink-0 place-items-center rounded-md', tones[tone])}>
      <Icon aria-hidden className="size-3.5" />
    </span>
  )
}
