import { type Comparison, type ConditionRow, takesValue, type ValueType } from '@baton/spec'

export const COMPARISON_LABELS: Record<Comparison, string> = {
  filled: 'is not empty',
  blank: 'is empty',
  some: 'is not empty',
  none: 'is empty',
  yes: 'is yes',
  no: 'is no',
  equals: 'is',
  differs: 'is not',
  above: 'is more than',
  atLeast: 'is at least',
  below: 'is less than',
  atMost: 'is at most',
  contains: 'contains',
  lacks: 'does not contain',
  startsWith: 'starts with',
  endsWith: 'ends with',
  includes: 'has the item',
}

const ORDERINGS: Comparison[] = ['above', 'atLeast', 'below', 'atMost']
const OF_TEXT: Comparison[] = ['contains', 'lacks', 'startsWith', 'endsWith']

const OFFERED: Record<ValueType | 'unknown', Comparison[]> = {
  string: ['filled', 'blank', 'equals', 'differs', ...OF_TEXT],
  number: [...ORDERINGS, 'equals', 'differs'],
  integer: [...ORDERINGS, 'equals', 'differs'],
  boolean: ['yes', 'no'],
  array: ['some', 'none', 'includes'],
  object: ['some', 'none'],
  unknown: ['filled', 'blank', 'equals', 'differs', ...OF_TEXT, ...ORDERINGS, 'yes', 'no'],
}

export const comparisonsFor = (type: ValueType | undefined): Comparison[] => OFFERED[type ?? 'unknown']

/** A row that suits its subject's type, and keeps as much of what is wanted as does. */
export function fittedRow(
  wanted: Partial<ConditionRow> & { subject: string },
  type: ValueType | undefined,
): ConditionRow {
  const { subject, value } = wanted
  const offered = comparisonsFor(type)
  const comparison = offered.find((each) => each === wanted.comparison) ?? offered[0] ?? 'equals'
  if (!takesValue(comparison)) return { subject, comparison }
  const blank = type === 'number' || type === 'integer' || ORDERINGS.includes(comparison) ? 0 : ''
  return { subject, comparison, value: typeof value === typeof blank ? value : blank }
}
