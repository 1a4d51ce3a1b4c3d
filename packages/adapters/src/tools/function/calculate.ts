import { BatonError, own } from '@baton/spec'
import jsep from 'jsep'

const MAX_CHARS = 1_000
const DIGITS = 15
/** The parser drops brackets, so they are given to it as a call of this. */
const GROUP = '_'

type Operation = (...values: number[]) => number

/** Drops the noise of binary fractions, so that 0.1 + 0.2 is 0.3. */
const tidy = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(DIGITS)))

/** What is left of two near numbers has only as many exact decimals as the larger had. */
function tidyRest(value: number, ...operands: number[]): number {
  const decimals = DIGITS - 1 - Math.floor(Math.log10(Math.max(...operands.map(Math.abs))))
  return decimals > 0 && decimals <= 100 ? Number(value.toFixed(decimals)) : value
}

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => tidyRest(a + b, a, b),
  '-': (a, b) => tidyRest(a - b, a, b),
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => tidyRest(a % b, a, b),
  '**': (a, b) => a ** b,
}

const { abs, ceil, exp, floor, log10, max, min, sqrt } = Math
const log: Operation = (value = Number.NaN, base = Math.E) => Math.log(value) / Math.log(base)
const round: Operation = (value = Number.NaN, digits = 0) =>
  Number.isInteger(digits)
    ? (Math.sign(value) * Math.round(tidy(abs(value) * 10 ** digits))) / 10 ** digits
    : Number.NaN
const FUNCTIONS: Record<string, Operation> = { abs, ceil, exp, floor, log, log10, max, min, round, sqrt }
/** Any other takes one argument. More are likely to be a number with a separator, as in sqrt(1,600). */
const MOST_ARGUMENTS: Record<string, number> = { log: 2, round: 2, max: Infinity, min: Infinity }

function evaluate(expression: jsep.Expression): number {
  const node = expression as jsep.CoreExpression
  if (node.type === 'Literal' && typeof node.value === 'number') return node.value
  if (node.type === 'Identifier' && node.name === 'pi') return Math.PI
  if (node.type === 'UnaryExpression' && /^[-+]$/.test(node.operator))
    return Number(`${node.operator}1`) * evaluate(node.argument)
  if (node.type === 'BinaryExpression') {
    const left = node.left as jsep.CoreExpression
    // The parser reads -2^2 as (-2)^2, and people as -(2^2).
    if (node.operator === '**' && left.type === 'UnaryExpression')
      return evaluate({ ...left, argument: { ...node, left: left.argument } })
    const operator = own(OPERATORS, node.operator)
    if (operator) return tidy(operator(evaluate(node.left), evaluate(node.right)))
  }
  if (node.type === 'CallExpression') {
    const name = String(node.callee.name)
    const operation = name === GROUP ? (value = Number.NaN) => value : own(FUNCTIONS, name)
    if (operation && node.arguments.length <= (own(MOST_ARGUMENTS, name) ?? 1))
      return tidy(operation(...node.arguments.map(evaluate)))
  }
  throw new Error(
    `Use only numbers without separators or units, + - * / % ^, pi and ${Object.keys(FUNCTIONS).join(', ')}`,
  )
}

export function calculate(expression: string): number {
  try {
    if (expression.length > MAX_CHARS) throw new Error(`It is longer than ${MAX_CHARS} characters`)
    if (/%\s*[-+]/.test(expression)) throw new Error('% is the remainder of a division. For 10 percent, write 0.1')
    const plain = expression.replaceAll('^', '**').replace(/(?<!\w\s*)\(/g, `${GROUP}(`)
    const value = tidy(evaluate(jsep(plain)))
    if (!Number.isFinite(value)) throw new Error('It has no finite value')
    return value
  } catch (error) {
    throw new BatonError('invalid-arguments', `This cannot be calculated. ${(error as Error).message}.`)
  }
}
