import { type Project, variableValues } from '@baton/spec'

/** Values of variables by their ids, which outlive a rename. */
export type ValuesById = Record<string, unknown>

/** What the tester has given, by name. A variable that has been deleted since is left out. */
export function givenValues(project: Project, given: ValuesById): Record<string, unknown> {
  const variables = Object.entries(project.variables ?? {}).filter(([name, { id = name }]) => Object.hasOwn(given, id))
  return variableValues({ ...project, variables: Object.fromEntries(variables) }, given)
}
