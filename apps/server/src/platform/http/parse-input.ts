import { BatonError } from '@baton/spec'
import type * as z from 'zod'

export function invalidRequest({ issues }: z.ZodError): BatonError {
  const lines = issues
    .slice(0, 10)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
  return new BatonError('invalid-request', lines.join('\n'))
}

/** Throws an error that names each wrong field. A missing body is read as one that lacks every field. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const { data, error } = schema.safeParse(input ?? {}, {
    error: (issue) => (issue.input === undefined ? 'This field is missing. Add it.' : undefined),
  })
  if (error) throw invalidRequest(error)
  return data
}
