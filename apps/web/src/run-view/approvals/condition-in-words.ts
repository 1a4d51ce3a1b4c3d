import { type ConditionRow, nameInWords, readRows, valueAsText } from '@baton/spec'
import { COMPARISON_LABELS } from '../../fields/expressions/comparisons.ts'

const PLAIN_SUBJECT = /^(?:args|vars)\.([\w.]+)$/

function rowInWords({ subject, comparison, value }: ConditionRow): string | undefined {
  const path = PLAIN_SUBJECT.exec(subject)?.[1]
  if (!path) return undefined
  const name = nameInWords(path.replaceAll('.', ' ')).replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase())
  const operand = typeof value === 'string' ? ` “${value}”` : value === undefined ? '' : ` ${valueAsText(value)}`
  return `the ${name} ${COMPARISON_LABELS[comparison]}${operand}`
}

/** `args.amount > 50` as "the amount is more than 50". Undefined unless words can say all of it. */
export function conditionInWords(condition: string): string | undefined {
  const { match, rows = [] } = readRows(condition) ?? {}
  const parts = rows.map(rowInWords)
  return parts.length > 0 && parts.every(Boolean) ? parts.join(match === 'any' ? ' or ' : ' and ') : undefined
}
