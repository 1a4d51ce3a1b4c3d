import { entryReferences, isUnmetNeed, type Problem, type Project } from '@baton/spec'

/** By the path of the agent, definition, trigger or tool that they are in. */
export function indexOf<T extends Problem>(problems: T[]): Map<string, T[]> {
  const index = new Map<string, T[]>()
  for (const problem of problems) {
    const keys = problem.path.split('.')
    for (const length of keys[2] === 'tools' ? [2, 4] : [2]) {
      const path = keys.slice(0, length).join('.')
      if (!index.has(path)) index.set(path, [])
      index.get(path)?.push(problem)
    }
  }
  return index
}

/** A connection, function or knowledge base has no card, so what it lacks is also listed under its tools and their owners. */
export function indexUnderTools(index: Map<string, Problem[]>, project: Project): Map<string, Problem[]> {
  for (const { kind, section, name, from, path } of entryReferences(project)) {
    const unmet = kind === 'resource' ? index.get(`${section}.${name}`)?.filter(isUnmetNeed) : undefined
    if (!unmet?.length) continue
    for (const place of [`${from.section}.${from.name}`, path.join('.')]) {
      index.set(place, [...new Set([...(index.get(place) ?? []), ...unmet])])
    }
  }
  return index
}
