import { diffText } from '@baton/spec'
import { countOf } from '../format/count-of.ts'
import { cn } from '../ui/cn.ts'

const MAX_LINES = 400
const SHORT_TEXT = /^.{0,48}$/

const LOOKS = {
  same: { Tag: 'span', sign: '', line: 'text-muted', mark: '' },
  added: { Tag: 'ins', sign: '+', line: 'bg-success-soft', mark: 'bg-success-line' },
  removed: { Tag: 'del', sign: '−', line: 'bg-danger-soft', mark: 'bg-danger-line' },
} as const

interface TextChangeProps {
  before?: string
  after?: string
}

/** A value before and after: side by side while it is short, else line by line. */
export function TextChange({ before, after }: TextChangeProps) {
  if (!SHORT_TEXT.test(before ?? '') || !SHORT_TEXT.test(after ?? '')) return <Lines before={before} after={after} />
  return (
    <span className="wrap-anywhere min-w-0 whitespace-pre-wrap">
      {before !== undefined && (
        <del dir="auto" className="rounded-sm bg-danger-soft px-1 py-0.5">
          {before || '(empty)'}
        </del>
      )}
      {before !== undefined && after !== undefined && <span className="text-muted"> → </span>}
      {after !== undefined && (
        <ins dir="auto" className="rounded-sm bg-success-soft px-1 py-0.5 no-underline">
          {after || '(empty)'}
        </ins>
      )}
    </span>
  )
}

function Lines({ before = '', after = '' }: TextChangeProps) {
  const lines = diffText(before, after)
  const note = (text: string, key?: number) => (
    <div key={key} className="bg-sunken py-0.5 ps-6 text-muted text-xs">
      {text}
    </div>
  )
  return (
    <div className="w-full overflow-hidden rounded-md border">
      {[...lines.slice(0, MAX_LINES).entries()].map(([number, line]) => {
        if (line.type === 'skipped') return note(countOf(line.count, 'unchanged line'), number)
        const { Tag, sign, ...classes } = LOOKS[line.type]
        return (
          <div key={number} className={cn('flex py-px pe-2', classes.line)}>
            <span className="w-6 shrink-0 select-none text-center">{sign}</span>
            <Tag dir="auto" className="wrap-anywhere min-h-lh min-w-0 flex-1 whitespace-pre-wrap no-underline">
              {[...line.pieces.entries()].map(([index, { text, isMarked }]) => (
                <span key={index} className={cn(isMarked && ['rounded-xs', classes.mark])}>
                  {text}
                </span>
              ))}
            </Tag>
          </div>
        )
      })}
      {lines.length > MAX_LINES && note(`…and ${countOf(lines.length - MAX_LINES, 'more line')}`)}
    </div>
  )
}
