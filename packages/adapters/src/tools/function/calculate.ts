import { BatonError, type JsonNumber, own, readNumber } from '@baton/spec'
import { Decimal } from 'decimal.js'
import jsep from 'jsep'

const MAX_CHARS = 1_000
/** The parser drops brackets, so they are given to it as a call of this. */
const GROUP = '_'

/** Holds any whole number that it takes, so sums and products are exact. */
const Exact = Decimal.clone({ precision: 990, maxE: 900 })
/** For logarithms and the like, which take too long with more digits. */
const Rough = Exact.clone({ precision: 50 })
/** The last digits of a rounded value are noise. */
const NOISE_DIGITS = 10
/** A fraction is shown in full up to this many digits. */
const FULL_DIGITS = 40
/** Any other is shown with this many. */
const SHOWN_DIGITS = 15

interface Value {
  number: Decimal
  /** How many of its digits are right. Infinite unless it has been rounded. */
  sure: number
}

interface Operation {
  apply(first: Decimal, ...others: Decimal[]): Decimal
  /** Any other takes one argument. More are likely to be a number with a separator, as in sqrt(1,600). */
  most?: number
  /** A hair below a whole number makes a difference to it, so noise is dropped first: floor(1 / 3 * 3) is 1. */
  isStepped?: boolean
  isRough?(...values: Decimal[]): boolean
}

const always = () => true
const SAME: Operation = { apply: (value) => value }

const OPERATORS: Record<string, Operation> = {
  '+': { apply: (a, b) => a.plus(b) },
  '-': { apply: (a, b) => a.minus(b) },
  '*': { apply: (a, b) => a.times(b) },
  '/': { apply: (a, b) => a.div(b) },
  '%': { apply: (a, b) => a.mod(b), isStepped: true },
  '**': { apply: (a, b) => a.pow(b), isRough: (_, b) => !Number.isSafeInteger(b.toNumber()) || !b.isInteger() },
}

const FUNCTIONS: Record<string, Operation> = {
  abs: { apply: (value) => value.abs() },
  ceil: { apply: (value) => value.ceil(), isStepped: true },
  exp: { apply: (value) => value.exp(), isRough: always },
  floor: { apply: (value) => value.floor(), isStepped: true },
  log: { apply: (value, base) => (base ? value.log(base) : value.ln()), most: 2, isRough: always },
  log10: { apply: (value) => value.log(10), isRough: always },
  max: { apply: (...values) => Exact.max(...values), most: Infinity },
  min: { apply: (...values) => Exact.min(...values), most: Infinity },
  round: {
    apply: (value, places = new Exact(0)) =>
      places.isInteger()
        ? value.toNearest(Exact.pow(10, Exact.min(places, value.decimalPlaces()).neg()))
        : new Exact(Number.NaN),
    most: 2,
    isStepped: true,
  },
  sqrt: { apply: (value) => value.sqrt() },
}

const withoutNoise = ({ number, sure }: Value) => (sure < Infinity ? number.toSignificantDigits(sure) : number)

function perform({ apply, isStepped, isRough }: Operation, operands: Value[]): Value {
  const numbers = operands.map((operand) => (isStepped ? withoutNoise(operand) : operand.number))
  const rough = isRough?.(...numbers) ?? false
  const [first, ...others] = rough ? numbers.map((number) => new Rough(number).toSignificantDigits()) : numbers
  const number = new Exact(apply(first as Decimal, ...others))
  if (!number.isFinite() || number.e < -2 * Exact.maxE)
    throw new Error('It has no finite value, or one of more than 900 digits')
  const kept = rough ? Rough.precision : number.precision() > Exact.maxE ? Exact.precision : Infinity
  return { number, sure: Math.min(kept - NOISE_DIGITS, ...operands.map(({ sure }) => sure)) }
}

function evaluate(expression: jsep.Expression): Value {
  const node = expression as jsep.CoreExpression
  if (node.type === 'Literal' && typeof node.value === 'number') {
    return perform(SAME, [{ number: new Exact(node.raw), sure: Infinity }])
  }
  if (node.type === 'Identifier' && node.name === 'pi')
    return { number: new Exact(Rough.acos(-1)), sure: Rough.precision - NOISE_DIGITS }
  if (node.type === 'UnaryExpression' && /^[-+]$/.test(node.operator)) {
    return perform({ apply: (value) => value.times(`${node.operator}1`) }, [evaluate(node.argument)])
  }
  if (node.type === 'BinaryExpression') {
    const left = node.left as jsep.CoreExpression
    // The parser reads -2^2 as (-2)^2, and people as -(2^2).
    if (node.operator === '**' && left.type === 'UnaryExpression')
      return evaluate({ ...left, argument: { ...node, left: left.argument } })
    const operator = own(OPERATORS, node.operator)
    if (operator) {
      const operands = [evaluate(node.left), evaluate(node.right)]
      const result = perform(operator, operands)
      if (!/[-+]/.test(node.operator) || result.sure === Infinity) return result
      // A sum is right down to the place at which the noise of either part begins.
      const sure = result.number.e - Math.max(...operands.map(({ number, sure }) => number.e - sure))
      return sure > 0
        ? { ...result, sure: Math.min(sure, Exact.precision - NOISE_DIGITS) }
        : { ...result, number: new Exact(0) }
    }
  }
  if (node.type === 'CallExpression') {
    const name = String(node.callee.name)
    const operation = name === GROUP ? SAME : own(FUNCTIONS, name)
    const count = node.arguments.length
    if (operation && count > 0 && count <= (operation.most ?? 1))
      return perform(operation, node.arguments.map(evaluate))
  }
  throw new Error(
    `Use only numbers without separators or units, + - * / % ^, pi and ${Object.keys(FUNCTIONS).join(', ')}`,
  )
}

function shown(value: Value): string {
  const number = withoutNoise(value)
  if (value.sure === Infinity && (number.isInteger() || number.precision() <= FULL_DIGITS)) return number.toFixed()
  // An exponent says that not all digits are there. Without one, the whole part and two decimals are always right.
  const digits = number.e + 3
  if (digits > Math.min(FULL_DIGITS, value.sure)) return number.toExponential(SHOWN_DIGITS - 1)
  return number.toSignificantDigits(Math.max(SHOWN_DIGITS, digits)).toFixed()
}

export function calculate(expression: string): JsonNumber {
  try {
    if (expression.length > MAX_CHARS) throw new Error(`It is longer than ${MAX_CHARS} characters`)
    if (/%\s*[-+]/.test(expression)) throw new Error('% is the remainder of a division. For 10 percent, write 0.1')
    const plain = expression.replaceAll('^', '**').replace(/(?<!\w\s*)\(/g, `${GROUP}(`)
    return readNumber(shown(evaluate(jsep(plain))))
  } catch (error) {
    throw new BatonError('invalid-arguments', `This cannot be calculated. ${(error as Error).message}.`)
  }
}
