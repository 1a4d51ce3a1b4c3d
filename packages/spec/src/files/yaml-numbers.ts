import { type Document, parseDocument, type ScalarTag, visit } from 'yaml'
import { inJsonNotation, isExact, readNumber } from '../json/exact-number.ts'

/** Gives each number its digits back. Throws a RangeError for one past the limits. */
export function keepDigits(yaml: Document): Document {
  visit(yaml, {
    Scalar(place, scalar) {
      const { value, source = '' } = scalar
      if (typeof value !== 'number' || /^[-+]?\.[in]|:/i.test(source)) return
      const [, sign = '', digits = ''] = /^\+?(-?)(.*)$/.exec(source.replaceAll('_', '')) ?? []
      const number = readNumber(/^0[box]/.test(digits) ? `${sign}${BigInt(digits)}` : inJsonNotation(sign + digits))
      if (isExact(number)) scalar.value = place === 'key' ? source : number
    },
  })
  return yaml
}

/** Writes exact numbers. */
export const EXACT_NUMBER_TAG: ScalarTag = {
  tag: 'tag:yaml.org,2002:float',
  default: true,
  identify: isExact,
  resolve: readNumber,
  stringify: ({ value }) => String(value),
}

/** The data in YAML that is not a project. Throws the first fault. */
export function readYaml(text: string): unknown {
  const yaml = parseDocument(text, { merge: true, logLevel: 'error' })
  if (yaml.errors[0]) throw yaml.errors[0]
  return keepDigits(yaml).toJS({ maxAliasCount: 10_000 })
}
