import * as z from 'zod'
import { errorAt, type Path, type Problem } from '../../problem.ts'
import { hostsSchema } from '../../secrets/hosts.ts'
import { checkTypeAt } from '../../types/check-type-at.ts'
import { jsonSchemaSchema } from '../../types/json-schema.ts'

/** The keys of a user's code, whether it stands in a tool or is shared as a function. */
export const codeKeys = {
  parameters: jsonSchemaSchema.optional(),
  code: z.string().max(1_000_000),
  hosts: hostsSchema.optional(),
}

export type Code = z.infer<z.ZodObject<typeof codeKeys>>

export function* checkCode({ parameters }: Code, path: Path): Generator<Problem> {
  yield* checkTypeAt([...path, 'parameters'], parameters)
  if (parameters && parameters.type !== 'object') {
    yield errorAt(
      [...path, 'parameters'],
      'invalid-type',
      'Parameters are the fields of a record. Write "type: object".',
    )
  }
}
