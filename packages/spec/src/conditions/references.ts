import type { ASTNode } from '@marcbachmann/cel-js'
import { writeJson } from '../json/json.ts'
import { isRecord } from '../own.ts'
import { cel, SCOPES } from './cel.ts'

/** `scope.name` or `scope["name"]`, with its place in the condition. */
export interface Reference {
  scope: string
  name: string
  start: number
  end: number
}

/** `name` is a field of `scope`, which may be a reference itself. */
export const referenceTo = (scope: string, name: string): string =>
  /^[a-z_]\w*$/i.test(name) ? `${scope}.${name}` : `${scope}[${writeJson(name)}]`

/** Every node of a condition. None if it does not parse. */
export function nodesOf(condition: string): ASTNode[] {
  const below = (part: unknown): ASTNode[] => {
    if (Array.isArray(part)) return part.flatMap(below)
    return isRecord(part) && 'op' in part ? [part as unknown as ASTNode, ...below(part.args)] : []
  }
  try {
    return below(cel().parse(condition).ast)
  } catch {
    return []
  }
}

/** Whether an expression reads this scope. */
export const readsScope = (expression: string, scope: string): boolean =>
  nodesOf(expression).some(({ op, args }) => op === 'id' && args === scope)

export function referenceIn(node: ASTNode): Reference | undefined {
  if (node.op !== '.' && node.op !== '[]') return undefined
  const [target, key] = node.args
  const name = typeof key === 'string' ? key : key.op === 'value' && key.args
  if (target.op !== 'id' || typeof name !== 'string') return undefined
  return { scope: target.args, name, start: node.start, end: node.end }
}

/** A chain of fields from one of the scopes, such as `args.body.amount`, as `referenceTo` writes it. */
export function chainIn(node: ASTNode): string | undefined {
  if (node.op === 'id') return SCOPES.find((scope) => scope === node.args)
  if (node.op !== '.' && node.op !== '[]') return undefined
  const [target, key] = node.args
  const name = typeof key === 'string' ? key : key.op === 'value' && key.args
  const holder = chainIn(target)
  return holder && typeof name === 'string' ? referenceTo(holder, name) : undefined
}

export const referencesOf = (condition: string): Reference[] =>
  nodesOf(condition).flatMap((node) => referenceIn(node) ?? [])

/** Rewrites each reference to `scope.from`, and leaves the rest as it was typed. */
export function renameReference(condition: string, scope: string, from: string, to: string): string {
  return referencesOf(condition)
    .filter((reference) => reference.scope === scope && reference.name === from)
    .sort((a, b) => b.start - a.start)
    .reduce((text, { start, end }) => `${text.slice(0, start)}${scope}.${to}${text.slice(end)}`, condition)
}
