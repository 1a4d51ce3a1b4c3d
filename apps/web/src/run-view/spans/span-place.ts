import { numberOfStage, placeOfCall, type Span } from '@baton/spec'

/** Only the last part of an id is read, since an id grows with its depth. */
const lastPart = ({ id, parentId }: Span) => id.slice(parentId?.length)

/** Counted from 1. Undefined unless the span is a stage of a sequence. */
export const stageNumberOf = (span: Span): number | undefined => numberOfStage(lastPart(span))

/** Counted from 0. Undefined unless the span is a `before` step. */
export function beforeIndexOf(span: Span): number | undefined {
  const place = placeOfCall(lastPart(span))
  return place?.iteration === 0 ? place.index : undefined
}
