import type { Project } from '@baton/spec'

/** The names of the variables that an agent may change. */
export const writableVariables = ({ variables = {} }: Project): string[] =>
  Object.entries(variables).flatMap(([name, { readOnly }]) => (readOnly ? [] : name))
