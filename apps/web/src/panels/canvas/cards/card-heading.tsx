import type { ReactNode } from 'react'
import { cn } from '../../../base/ui/cn.ts'
import { useTitleSize } from '../zoom-levels.ts'
import { CardTitle } from './card-title.tsx'

const TONES = {
  agent: 'bg-agent-soft text-agent',
  tool: 'bg-tool-soft text-tool',
  model: 'bg-model-soft text-model',
  handoff: 'bg-handoff-soft text-handoff',
  danger: 'bg-danger-soft text-danger',
}

export type Tone = keyof typeof TONES

export function CardIcon({ tone, small, children }: { tone: Tone; small?: boolean; children: ReactNode }) {
  const size = small ? 'size-5 rounded-md [&_svg]:size-3' : 'size-7 rounded-lg [&_svg]:size-4'
  return (
    <span aria-hidden className={cn('grid shrink-0 place-items-center', size, TONES[tone])}>
      {children}
    </span>
  )
}

/** The largest size of a title that leaves room for the line below it. */
const MAX_WITH_SUBTITLE = 16

interface CardHeadingProps {
  icon: ReactNode
  title: string
  subtitle: string
  /** Whether the title has two lines. */
  isTall?: boolean
}

/** The title grows as the canvas is zoomed out, and takes the subtitle's room. */
export function CardHeading({ icon, title, subtitle, isTall }: CardHeadingProps) {
  const fontSize = useTitleSize()
  const hasSubtitle = fontSize <= MAX_WITH_SUBTITLE
  return (
    <span className={cn('flex w-full shrink-0 items-center gap-2.5 ps-3 pe-2 text-start', isTall ? 'h-17' : 'h-13')}>
      {icon}
      <span className="min-w-0 flex-1" style={{ fontSize }}>
        <CardTitle
          title={title}
          className={cn(
            'wrap-anywhere w-fit text-left font-semibold',
            hasSubtitle ? 'leading-4.5' : 'leading-[1.12]',
            isTall || (!hasSubtitle && fontSize < 26) ? 'line-clamp-2' : 'line-clamp-1',
          )}
        />
        {hasSubtitle && (
          <span dir="auto" title={subtitle} className="block truncate text-left text-muted text-sm">
            {subtitle}
          </span>
        )}
      </span>
    </span>
  )
}
