import { errorAt, type Path, type Problem } from '../problem.ts'
import { checkType } from './check-value.ts'
import type { JsonSchema } from './json-schema.ts'

export function* checkTypeAt(path: Path, type: JsonSchema | undefined): Generator<Problem> {
  const fault = type && checkType(type)
  if (fault) yield errorAt(path, 'invalid-type', `This is not a valid JSON Schema: ${fault}.`)
}

export function* checkParameters(path: Path, type: JsonSchema | undefined): Generator<Problem> {
  yield* checkTypeAt(path, type)
  if (type && type.type !== 'object') {
    yield errorAt(path, 'invalid-type', 'Parameters are the fields of a record. Write "type: object".')
  }
}
