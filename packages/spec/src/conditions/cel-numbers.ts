import type { Environment } from '@marcbachmann/cel-js'
import { Decimal } from 'decimal.js'
import {
  compareNumbers,
  ExactNumber,
  isExact,
  isExactAsText,
  type JsonNumber,
  readNumber,
} from '../json/exact-number.ts'

// In an expression a long id is an `int`, a long decimal a `decimal`, and any other JSON number a `double`.

type CelNumber = JsonNumber | bigint

const ARITHMETIC = {
  '+': [(a, b) => a + b, 'plus'],
  '-': [(a, b) => a - b, 'minus'],
  '*': [(a, b) => a * b, 'times'],
  '/': [(a, b) => a / b, 'div'],
  '%': [(a, b) => a % b, 'mod'],
} as const satisfies Record<string, [(a: number, b: number) => number, keyof Decimal]>

export const isArithmetic = (operator: string): boolean => Object.hasOwn(ARITHMETIC, operator)

const ORDERS: Record<string, (order: number) => boolean> = {
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
}

const WITH_DECIMAL = ['decimal decimal', 'decimal int', 'decimal double', 'int decimal', 'double decimal']

const isLong = (value: CelNumber) =>
  isExact(value) || (typeof value === 'bigint' && !Number.isSafeInteger(Number(value)))

function fromDecimal(value: Decimal): CelNumber {
  if (!value.isFinite()) return value.toNumber()
  const number = readNumber(value.toFixed())
  return isExact(number) && value.isInteger() ? BigInt(number.value) : number
}

/** A JSON number is a double and `1` is an int, so plain CEL has no `args.amount + 1`. */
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
    each(['double int', 'int double', ...WITH_DECIMAL], operator, 'dyn', (a, b) => {
      if (!isLong(a) && !isLong(b)) return apply(Number(a), Number(b))
      const result = new Precise(String(a))[method](String(b))
      // A quotient may never end.
      return fromDecimal(result.precision() > 800 ? result.toSignificantDigits(40) : result)
    })
  }
  for (const [operator, holds] of Object.entries(ORDERS)) {
    each(WITH_DECIMAL, operator, 'bool', (a, b) => holds(compareNumbers(a, b)))
  }
  each(WITH_DECIMAL.slice(0, 3), '==', 'bool', (a, b) => compareNumbers(a, b) === 0)
  // Baton shows a long id as text, so that text stands for the id.
  environment.registerOperator(
    'dyn<int> == string',
    (id: bigint, text: string) => isExactAsText(text) && `${id}` === text,
  )
  environment.registerOperator(
    '-decimal: decimal',
    ({ value }: ExactNumber) => new ExactNumber(value.startsWith('-') ? value.slice(1) : `-${value}`),
  )
  environment.registerFunction('string(decimal): string', (value: ExactNumber) => value.value)
  environment.registerFunction('double(decimal): double', (value: ExactNumber) => Number(value))
}
