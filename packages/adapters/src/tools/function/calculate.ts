import { BatonError, own } from '@baton/spec'
import jsep from 'jsep'

const MAX_CHARS = 1_000

type Operation = (...values: number[]) => number

/** Drops the noise of binary fractions, so that 0.1 + 0.2 is 0.3. */
const tidy = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(15)))

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
}

const { abs, ceil, exp, floor, log, log10, max, min, sqrt } = Math
const round: Operation = (value = Number.NaN, digits = 0) =>
  (Math.sign(value) * Math.round(tidy(abs(value) * 10 ** digits))) / 10 ** digits
const FUNCTIONS: Record<string, Operation> = { abs, ceil, exp, floor, log, log10, max, min, round, sqrt }

function evaluate(expression: jsep.Expression): number {
  const node = expression as jsep.CoreExpression
  if (node.type === 'Literal' && typeof node.value === 'number') return node.value
  if (node.type === 'Identifier' && node.name === 'pi') return Math.PI
  if (node.type === 'UnaryExpression' && /^[-+]$/.test(node.operator))
    return Number(`${node.operator}1`) * evaluate(node.argument)
  if (node.type === 'BinaryExpression') {
    const operator = own(OPERATORS, node.operator)
    if (operator) return tidy(operator(evaluate(node.left), evaluate(node.right)))
  }
  if (node.type === 'CallExpression') {
    const operation = own(FUNCTIONS, String(node.callee.name))
    if (operation) return operation(...node.arguments.map(evaluate))
  }
  throw new Error(
    `Use only numbers without separators or units, + - * / % ^, pi and ${Object.keys(FUNCTIONS).join(', ')}`,
  )
}

export function calculate(expression: string): number {
  try {
    if (expression.length > MAX_CHARS) throw new Error(`It is longer than ${MAX_CHARS} characters`)
    // The parser would read -2^2 as (-2)^2, and people as -(2^2).
    const plain = expression.replaceAll('^', '**').replace(/(^|[(,+-]|[^*]\*)\s*-/g, '$1 -1 * ')
    const value = tidy(evaluate(jsep(plain)))
    if (!Number.isFinite(value)) throw new Error('It has no finite value')
    return value
  } catch (error) {
    throw new BatonError('invalid-arguments', `This cannot be calculated. ${(error as Error).message}.`)
  }
}
