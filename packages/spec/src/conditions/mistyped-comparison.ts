import type { ASTNode } from '@marcbachmann/cel-js'
import { spelledNumber } from '../json/exact-number.ts'
import { writeJson } from '../json/json.ts'
import { own } from '../own.ts'
import { type ValueType, valueMismatch, valueTypeLabel } from '../types/value-types.ts'
import { chainIn, nodesOf, referenceIn, referenceTo } from './references.ts'

const COMPARISONS = new Set(['==', '!=', '<', '<=', '>', '>='])

/** CEL finds `vars.count == "3"` false without a word, whatever the count. Says where a variable meets such a value. */
export function mistypedComparison(expression: string, types: Record<string, ValueType>): string | undefined {
  for (const node of nodesOf(expression)) {
    if (!COMPARISONS.has(node.op)) continue
    const sides = node.args as ASTNode[]
    const variable = sides.map(referenceIn).find((reference) => reference?.scope === 'vars')
    const literal = sides.find((side) => side.op === 'value')
    const type = variable && own(types, referenceTo('vars', variable.name))
    if (!type || !literal) continue
    const value = typeof literal.args === 'bigint' ? spelledNumber(String(literal.args)) : literal.args
    if (!valueMismatch(type, value)) continue
    return `vars.${variable.name} is ${valueTypeLabel(type)}, but is compared with ${writeJson(value)}.`
  }
  return undefined
}

/** The fields of a list's items, such as `Staff` in `row.Staff == 10`, that are tested for being a number, true or false. */
export function fieldsEqualToNonText(expression: string): string[] {
  const isNonText = ({ op, args }: ASTNode) =>
    op === '-_' || (op === 'value' && args !== null && typeof args !== 'string')
  return nodesOf(expression).flatMap(({ op, args }) => {
    const sides = op === '==' || op === '!=' ? (args as ASTNode[]) : []
    const field = sides.find((side) => referenceIn(side) && !chainIn(side))
    return (field && sides.some(isNonText) && referenceIn(field)?.name) || []
  })
}
