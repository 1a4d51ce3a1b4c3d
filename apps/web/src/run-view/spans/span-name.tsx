import type { Span } from '@baton/spec'
import { cn } from '../../base/ui/cn.ts'
import { spanOperation, spanWords } from './span-title.ts'

export const SPAN_COLORS: Record<Span['kind'], string> = {
  agent: 'bg-agent-solid',
  model: 'bg-model-solid',
  tool: 'bg-tool-solid',
  approval: 'bg-edge',
}

interface SpanNameProps {
  span: Span
  /** Follows the words. */
  suffix?: string
  isDimmed?: boolean
  /** When the identifier leaves its room to something else: always, or in a narrow container. */
  brief?: 'always' | 'narrow'
}

/** A span's colour, words and identifier, for a flex row. The identifier is the first to give way. */
export function SpanName({ span, suffix, isDimmed, brief }: SpanNameProps) {
  return (
    <>
      <span className={cn('size-2 shrink-0 rounded-xs', SPAN_COLORS[span.kind], isDimmed && 'opacity-30')} />
      <bdi
        className={cn(
          'max-w-[70%] shrink-0 truncate',
          span.kind === 'agent' && 'font-medium',
          isDimmed && 'text-muted',
        )}
      >
        {spanWords(span)}
      </bdi>{' '}
      {suffix && <span className="shrink-0 text-muted">{suffix} </span>}
      <span
        className={
          brief === 'always'
            ? 'sr-only'
            : cn('relative shrink-1000 truncate font-mono text-muted text-xs', brief && '@max-2xl:sr-only')
        }
      >
        {span.kind !== 'approval' && <span className="sr-only">{spanOperation(span)} </span>}
        {span.name}
      </span>{' '}
    </>
  )
}
