import { type ConditionRow, fieldLabel, readRows, valueAsText } from '@baton/spec'
import { COMPARISON_LABELS } from '../../fields/expressions/comparisons.ts'

const PLAIN_SUBJECT = /^(args|vars|params|context)\.([\w.]+)$/

const inSentence = (label: string) => label.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase())

function rowInWords({ subject, comparison, value }: ConditionRow, parameters: unknown): string | undefined {
  const [, scope, path] = PLAIN_SUBJECT.exec(subject) ?? []
  if (!path) return undefined
  const keys = path.split('.')
  const labels = keys.map((_, at) => fieldLabel(scope === 'args' ? parameters : undefined, ...keys.slice(0, at + 1)))
  // An HTTP operation's `body` is a word of the API's.
  const name = labels
    .slice(keys.length > 1 && keys[0] === 'body' ? 1 : 0)
    .map(inSentence)
    .join(' ')
  if (comparison === 'yes' || comparison === 'no') return `“${name}” ${COMPARISON_LABELS[comparison]}`
  const operand = typeof value === 'string' ? ` “${value}”` : value === undefined ? '' : ` ${valueAsText(value)}`
  return `the ${name} ${COMPARISON_LABELS[comparison]}${operand}`
}

/** `args.amount > 50` as "the amount is more than 50". Undefined unless words can say all of it. */
export function conditionInWords(condition: string, parameters?: unknown): string | undefined {
  const { match, rows = [] } = readRows(condition) ?? {}
  const parts = rows.map((row) => rowInWords(row, parameters))
  return parts.length > 0 && parts.every(Boolean) ? parts.join(match === 'any' ? ' or ' : ' and ') : undefined
}
