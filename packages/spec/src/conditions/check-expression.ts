import { didYouMean } from '../checks/did-you-mean.ts'
import { inJsonNotation, isExactAsText } from '../json/exact-number.ts'
import type { ValueType } from '../types/value-types.ts'
import { cel, SCOPES, type Scope, summaryOf } from './cel.ts'
import { mistypedComparison } from './mistyped-comparison.ts'
import { nodesOf, referencesOf } from './references.ts'

/** The names that exist in each scope. A scope that is left out may hold any. */
export type KnownNames = Partial<Record<Scope, string[]>> & {
  /** The types that are known, by reference: `vars.count`. */
  types?: Record<string, ValueType>
  /** The references to fields inside arguments: `args.body.amount`. */
  nested?: string[]
}

/** Says what is wrong with an expression, or returns undefined if nothing is. */
export function checkExpression(expression: string, known: KnownNames = {}): string | undefined {
  if (!expression.trim()) return 'It is empty.'
  const { valid, error } = cel().check(expression)
  if (!valid) {
    const summary = summaryOf(error)
    if (summary.startsWith('Unknown variable'))
      return `${summary}. A name starts with ${SCOPES.join(', ')}; text needs quotes.`
    return `${summary}.${summary.endsWith('character: =') ? ' To compare, write ==.' : ''}`
  }
  // The library runs `matches` on a native RegExp, which one short text can block for seconds.
  const nodes = nodesOf(expression)
  if (nodes.some((node) => (node.op === 'rcall' || node.op === 'call') && node.args[0] === 'matches')) {
    return 'matches() is not available. Use contains(), startsWith() or endsWith().'
  }
  const rounded = nodes
    .flatMap(({ op, args, start, end }) =>
      op === 'value' && typeof args === 'number' ? expression.slice(start, end) : [],
    )
    .find((written) => isExactAsText(inJsonNotation(written)))
  if (rounded) return `${rounded} has more digits than an expression can be written with. Keep it in a variable.`
  for (const { scope, name } of referencesOf(expression)) {
    const names = SCOPES.includes(scope as Scope) ? known[scope as Scope] : undefined
    if (!names || names.includes(name)) continue
    const otherwise = names.length > 0 ? `There is: ${names.join(', ')}.` : `Here, ${scope} is empty.`
    return `There is no ${scope}.${name}. ${didYouMean(name, names, otherwise)}`
  }
  return known.types && mistypedComparison(expression, known.types)
}

export function checkCondition(condition: string, known: KnownNames = {}): string | undefined {
  const { type = 'bool' } = cel().check(condition)
  const isYesOrNo = type === 'bool' || type === 'dyn'
  return isYesOrNo ? checkExpression(condition, known) : `It must be true or false, but its type is ${type}.`
}
