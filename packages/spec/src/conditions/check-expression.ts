import type { ASTNode } from '@marcbachmann/cel-js'
import { didYouMean } from '../checks/did-you-mean.ts'
import { inJsonNotation, isExactAsText } from '../json/exact-number.ts'
import type { ValueType } from '../types/value-types.ts'
import { cel, SCOPES, type Scope, STAGE_SCOPES, type StageScope, summaryOf } from './cel.ts'
import { mistypedComparison } from './mistyped-comparison.ts'
import { nodesOf, referencesOf } from './references.ts'

/** The names that exist in each scope. A scope that is left out may hold any. */
export type KnownNames = Partial<Record<Scope, string[]>> & {
  /** The types that are known, by reference: `vars.count`. */
  types?: Record<string, ValueType>
  /** The references to fields inside arguments: `args.body.amount`. */
  nested?: string[]
  /** Those of a stage's names that exist. */
  stage?: StageScope[]
  /** Whether `files()`, `rows()` and `number()` do. */
  hasFiles?: boolean
}

const WHO_HAS: Record<StageScope, string> = {
  input: 'a stage of a sequence',
  previous: 'a stage of a sequence',
  item: 'the agent of a For each stage',
  table: 'a stage that follows a For each stage',
}

/** A name that exists only in a sequence, where it does not. One that a macro such as `map` declares is the macro's. */
function misplacedName(nodes: ASTNode[], { stage = [], hasFiles }: KnownNames): string | undefined {
  const call = nodes.find((node) => node.op === 'call' && ['files', 'rows', 'number'].includes(node.args[0]))
  if (call?.op === 'call' && !hasFiles) return `Only a stage's For Each has ${call.args[0]}().`
  const declared = nodes.flatMap((node): unknown =>
    node.op === 'rcall' && node.args[2].length > 1 ? node.args[2][0]?.args : [],
  )
  const isRead = (scope: StageScope) => nodes.some(({ op, args }) => op === 'id' && args === scope)
  const scope = STAGE_SCOPES.find((scope) => !stage.includes(scope) && isRead(scope) && !declared.includes(scope))
  return scope && `There is no ${scope} here. Only ${WHO_HAS[scope]} has it.`
}

/** Says what is wrong with an expression, or returns undefined if nothing is. */
export function checkExpression(expression: string, known: KnownNames = {}): string | undefined {
  if (!expression.trim()) return 'It is empty.'
  const { valid, error } = cel().check(expression)
  if (!valid) {
    const summary = summaryOf(error)
    if (summary.startsWith('Unknown variable')) {
      const starts = known.hasFiles ? ['context', 'vars'] : ['args', 'context', 'params', 'result', 'vars']
      return `${summary}. A name starts with ${[...starts, ...(known.stage ?? [])].join(', ')}; text needs quotes.`
    }
    return `${summary}.${summary.endsWith('character: =') ? ' To compare, write ==.' : ''}`
  }
  // The library runs `matches` on a native RegExp, which one short text can block for seconds.
  const nodes = nodesOf(expression)
  if (nodes.some((node) => (node.op === 'rcall' || node.op === 'call') && node.args[0] === 'matches')) {
    return 'matches() is not available. Use contains(), startsWith() or endsWith().'
  }
  const misplaced = misplacedName(nodes, known)
  if (misplaced) return misplaced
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
