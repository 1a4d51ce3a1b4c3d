import type { ASTNode, Environment } from '@marcbachmann/cel-js'
import { serialize } from '@marcbachmann/cel-js/serialize'
import { Decimal } from 'decimal.js'
import {
  compareNumbers,
  ExactNumber,
  isExact,
  isExactAsText,
  type JsonNumber,
  readNumber,
} from '../json/exact-number.ts'
import { isRecord } from '../own.ts'

// In an expression a long id is an `int`, a long decimal a `decimal`, and any other JSON number a `double`.

type CelNumber = JsonNumber | bigint

const ARITHMETIC = {
  '+': [(a, b) => a + b, 'plus'],
  '-': [(a, b) => a - b, 'minus'],
  '*': [(a, b) => a * b, 'times'],
  '/': [(a, b) => a / b, 'div'],
  '%': [(a, b) => a % b, 'mod'],
} as const satisfies Record<string, [(a: number, b: number) => number, keyof Decimal]>

const ORDERS: Record<string, (order: number) => boolean> = {
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
}

const WITH_DECIMAL = ['decimal decimal', 'decimal int', 'decimal double', 'int decimal', 'double decimal']

const isLong = (value: unknown) => (typeof value === 'bigint' || isExact(value)) && isExactAsText(String(value))

/** The library's own operators cannot be replaced. An operand is therefore made a `decimal`, whose operators are ours. */
const asOperand = (value: unknown) => (Number.isFinite(value) || isLong(value) ? new ExactNumber(String(value)) : value)

/** Baton shows a long id as text, so `in` looks for that text. */
const asMember = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(asMember) : isLong(value) ? String(value) : value

const wrapperOf = (operator: string) =>
  operator === 'in' ? '_member' : Object.hasOwn(ARITHMETIC, operator) && '_operand'

/** The expression as it is evaluated: with each operand of arithmetic and of `in` passed through one of those two. */
export function withExactOperands(expression: string, nodes: ASTNode[]): string {
  if (!nodes.some(({ op }) => wrapperOf(op))) return expression
  const written = (text: string) => ({ op: 'id', args: text })
  function rewrite(part: unknown, above?: string): unknown {
    if (Array.isArray(part)) return part.map((each) => rewrite(each, above))
    if (!isRecord(part) || !('op' in part)) return part
    const { op, args, start, end } = part as unknown as ASTNode
    if (op === 'value') return written(expression.slice(start, end))
    const wrapper = wrapperOf(op)
    const inner = rewrite(args, op)
    const text = serialize({
      op,
      args: wrapper ? (inner as unknown[]).map((operand) => ({ op: 'call', args: [wrapper, [operand]] })) : inner,
    } as ASTNode)
    return written(op === 'id' || (op === above && /^(\|\||&&)$/.test(op)) ? text : `(${text})`)
  }
  return serialize(rewrite(nodes[0]) as ASTNode)
}

export function registerNumbers(environment: Environment): void {
  const Precise = Decimal.clone({ precision: 900 })
  environment.registerType('decimal', ExactNumber)
  const each = (
    pairs: string[],
    operator: string,
    result: string,
    handler: (a: CelNumber, b: CelNumber) => unknown,
  ) => {
    for (const pair of pairs) environment.registerOperator(`${pair.replace(' ', ` ${operator} `)}: ${result}`, handler)
  }
  for (const [operator, [apply, method]] of Object.entries(ARITHMETIC)) {
    // A JSON number is a double and `1` is an int, so plain CEL has no `args.amount + 1`.
    each(['double int', 'int double', ...WITH_DECIMAL], operator, 'dyn', (a, b) => {
      const near = apply(Number(a), Number(b))
      const isTooLarge =
        Math.abs(near) > Number.MAX_SAFE_INTEGER && [a, b].every((one) => Number.isSafeInteger(Number(one)))
      if (!isTooLarge && !isLong(a) && !isLong(b)) return near
      const result = new Precise(String(a))[method](String(b))
      if (!result.isFinite()) return near
      // A quotient may never end.
      const number = readNumber((result.precision() > 800 ? result.toSignificantDigits(40) : result).toFixed())
      return isExact(number) && result.isInteger() ? BigInt(number.value) : number
    })
  }
  for (const [operator, holds] of Object.entries(ORDERS)) {
    each(WITH_DECIMAL, operator, 'bool', (a, b) => holds(compareNumbers(a, b)))
  }
  each(WITH_DECIMAL.slice(0, 3), '==', 'bool', (a, b) => compareNumbers(a, b) === 0)
  environment
    .registerOperator('dyn<int> == string', (id: bigint, text: string) => asMember(id) === text)
    .registerOperator(
      '-decimal: decimal',
      ({ value }: ExactNumber) => new ExactNumber(new Precise(value).neg().toFixed()),
    )
    .registerFunction('string(decimal): string', (value: ExactNumber) => value.value)
    .registerFunction('double(decimal): double', (value: ExactNumber) => Number(value))
    .registerFunction('int(decimal): int', ({ value }: ExactNumber) => BigInt(new Precise(value).trunc().toFixed()))
    .registerFunction('_operand(dyn): dyn', asOperand)
    .registerFunction('_member(dyn): dyn', asMember)
}
