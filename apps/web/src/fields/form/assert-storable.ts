import { FORMAT, ProblemsError, readProject } from '@baton/spec'

const SLOT_DEPTH = 3

/** Throws if the server would refuse a document that holds this free-form value `depth` keys down. */
export function assertStorable(value: unknown, depth: number): void {
  let nested = value
  for (let level = SLOT_DEPTH; level < depth; level++) nested = { value: nested }
  try {
    readProject({ format: FORMAT, name: 'trial', variables: { trial: { type: 'object', default: nested } } })
  } catch (error) {
    // The problem's path is the trial's, and would mean nothing to the user.
    throw error instanceof ProblemsError ? new Error(error.problems[0]?.message) : error
  }
}
