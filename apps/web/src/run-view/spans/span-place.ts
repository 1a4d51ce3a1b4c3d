import { beforeSpanId, type Span, stageSpanId } from '@baton/spec'

function numberIn({ id, parentId }: Span, idOf: (parentId: string, number: number) => string): number | undefined {
  // Only the last part is read, since an id grows with its depth.
  const part = id.slice(parentId?.length)
  const number = Number(/\d+$/.exec(part)?.[0])
  return idOf('', number) === part ? number : undefined
}

/** Counted from 1. Undefined unless the span is a stage of a sequence. */
export const stageNumberOf = (span: Span): number | undefined => numberIn(span, stageSpanId)

/** Counted from 0. Undefined unless the span is a `before` step. */
export const beforeIndexOf = (span: Span): number | undefined => numberIn(span, beforeSpanId)
