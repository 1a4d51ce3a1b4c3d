import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js'
import { roundedUnder, writeJson } from '../json/json.ts'
import { compilePattern } from './compile-pattern.ts'
import { EXACT_KEYWORDS, withStandIns } from './exact-keywords.ts'
import type { JsonSchema } from './json-schema.ts'

const linearRegExp = Object.assign(
  (pattern: string) => {
    const compiled = compilePattern(pattern)
    // ajv tells patterns apart by `toString`.
    return { test: (text: string) => compiled.matcher(text).find(), toString: () => pattern }
  },
  { code: 're2js' },
)

const options = { strict: false, allErrors: true, validateFormats: false, ownProperties: true, logger: false } as const
const COUNTS = /^(max|min)(Length|Items|Properties|Contains)$/
let metaValidator: Ajv2020 | undefined
const validators = new WeakMap<JsonSchema, ValidateFunction>()

function describeError({ instancePath, keyword, message, params }: ErrorObject): string {
  const field = instancePath ? `"${instancePath.slice(1).replaceAll('/', '.')}"` : 'the value'
  if (keyword === 'enum') return `${field} must be one of ${writeJson(params.allowedValues)}`
  if (keyword === 'additionalProperties') return `${field} must not have the field "${params.additionalProperty}"`
  if ((keyword === 'minLength' || keyword === 'minItems') && params.limit === 1) return `${field} must not be empty`
  return `${field} ${message?.replace('NOT', 'not')}`
}

function compile(type: JsonSchema): ValidateFunction {
  const known = validators.get(type)
  if (known) return known
  // `$schema` often names an older draft that reads the same. `$async` would make every value pass.
  const { $schema, $async, ...schema } = type
  metaValidator ??= new Ajv2020(options)
  const fault = !metaValidator.validateSchema(withStandIns(schema) as JsonSchema) && metaValidator.errors?.[0]
  if (fault) throw new Error(describeError(fault))
  // An ajv instance keeps all that it compiled, and shares `$id`s among them: each type gets its own.
  const ajv = new Ajv2020({
    ...options,
    meta: false,
    validateSchema: false,
    passContext: true,
    code: { regExp: linearRegExp },
  })
  for (const definition of EXACT_KEYWORDS) ajv.removeKeyword(definition.keyword).addKeyword(definition)
  const validate = ajv.compile(roundedUnder(COUNTS, schema))
  validators.set(type, validate)
  return validate
}

/** Says why `type` is not a usable JSON Schema, or returns undefined if it is one. */
export function checkType(type: JsonSchema): string | undefined {
  try {
    compile(type)
    return undefined
  } catch (error) {
    return (error as Error).message
  }
}

/** Like `checkValue`, for parameters that may come from another server. A type that cannot be used here is left to it. */
export const checkArguments = (parameters: JsonSchema, args: unknown): string | undefined =>
  checkType(parameters) ? undefined : checkValue(parameters, args)

/** Says how `value` misses `type`, or returns undefined if it fits. `type` must have passed `checkType`. */
export function checkValue(type: JsonSchema, value: unknown): string | undefined {
  return missesOf(type, value).slice(0, 10).map(describeError).join('; ') || undefined
}

/** Each place at which `value` misses `type`. */
export function missesOf(type: JsonSchema, value: unknown): ErrorObject[] {
  const validate = compile(type)
  return validate.call({ whole: value }, withStandIns(value)) ? [] : (validate.errors ?? [])
}
