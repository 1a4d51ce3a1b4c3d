import type { ASTNode } from '@marcbachmann/cel-js'
import { type JsonNumber, spelledNumber } from '../json/exact-number.ts'
import { writeJson } from '../json/json.ts'
import { chainIn, nodesOf } from './references.ts'

/** How each comparison is written, from a subject and a literal. Of two that give the same text, the first is read. */
const COMPARISONS = {
  blank: (subject: string) => `${subject} == ""`,
  filled: (subject: string) => `${subject} != ""`,
  none: (subject: string) => `size(${subject}) == 0`,
  some: (subject: string) => `size(${subject}) > 0`,
  yes: (subject: string) => subject,
  no: (subject: string) => `!${subject}`,
  equals: (subject: string, value: string) => `${subject} == ${value}`,
  differs: (subject: string, value: string) => `${subject} != ${value}`,
  above: (subject: string, value: string) => `${subject} > ${value}`,
  atLeast: (subject: string, value: string) => `${subject} >= ${value}`,
  below: (subject: string, value: string) => `${subject} < ${value}`,
  atMost: (subject: string, value: string) => `${subject} <= ${value}`,
  contains: (subject: string, value: string) => `${subject}.contains(${value})`,
  lacks: (subject: string, value: string) => `!${subject}.contains(${value})`,
  startsWith: (subject: string, value: string) => `${subject}.startsWith(${value})`,
  endsWith: (subject: string, value: string) => `${subject}.endsWith(${value})`,
  includes: (subject: string, value: string) => `${value} in ${subject}`,
}

export type Comparison = keyof typeof COMPARISONS

export interface ConditionRow {
  /** A reference, such as `vars.count` or `args.body.amount`. */
  subject: string
  comparison: Comparison
  /** Absent for a comparison that takes none. */
  value?: string | JsonNumber | boolean
}

/** The common kind of condition: all, or any, of some simple comparisons. */
export interface ConditionRows {
  match: 'all' | 'any'
  rows: ConditionRow[]
}

export const takesValue = (comparison: Comparison): boolean => COMPARISONS[comparison].length > 1

const writeRow = ({ subject, comparison, value = '' }: ConditionRow): string =>
  COMPARISONS[comparison](subject, writeJson(value))

export const writeRows = ({ match, rows }: ConditionRows): string =>
  rows.map(writeRow).join(match === 'all' ? ' && ' : ' || ')

/** A condition without what makes no difference to it: the spaces between its words, and the kind of its quotes. */
const wording = (condition: string): string =>
  condition.replace(/("(?:[^"\\]|\\.)*")|'([^'"\\]*)'|\s+/g, (_, double?: string, single?: string) =>
    single === undefined ? (double ?? '') : `"${single}"`,
  )

/** The row that is written as `text`, if there is one. */
function readRow(text: string): ConditionRow | undefined {
  const nodes = nodesOf(text)
  // The outermost node comes first, so this is the whole chain.
  const subject = nodes.map((node) => node.op !== 'id' && chainIn(node)).find(Boolean)
  if (!subject) return undefined
  const sign = nodes.some(({ op }) => op === '-_') ? '-' : ''
  const values = nodes.flatMap(({ op, args }): ConditionRow['value'][] => {
    if (op !== 'value') return []
    if (typeof args === 'number' || typeof args === 'bigint') return [spelledNumber(`${sign}${args}`)]
    return typeof args === 'string' || typeof args === 'boolean' ? [args] : []
  })
  return (Object.keys(COMPARISONS) as Comparison[])
    .flatMap((comparison): ConditionRow[] =>
      takesValue(comparison) ? values.map((value) => ({ subject, comparison, value })) : [{ subject, comparison }],
    )
    .find((row) => wording(writeRow(row)) === wording(text))
}

/** Undefined unless the rows say all that the condition does, its comments included, so that editing them loses nothing. */
export function readRows(condition: string): ConditionRows | undefined {
  if (!condition.trim()) return { match: 'all', rows: [] }
  const [root] = nodesOf(condition)
  if (!root) return undefined
  const operator = root.op === '||' ? '||' : '&&'
  const partsOf = (node: ASTNode): ASTNode[] =>
    node.op === operator ? (node.args as ASTNode[]).flatMap(partsOf) : [node]
  const rows = partsOf(root).flatMap(({ start, end }) => readRow(condition.slice(start, end)) ?? [])
  const read: ConditionRows = { match: operator === '||' ? 'any' : 'all', rows }
  return wording(writeRows(read)) === wording(condition) ? read : undefined
}
