import { isUnmetNeed, type Problem, type Project, resourceOf, type Tool } from '@baton/spec'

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
  for (const section of ['agents', 'definitions'] as const) {
    for (const [name, owner] of Object.entries(project[section] ?? {})) {
      for (const [key, tool] of Object.entries<Tool>(('tools' in owner && owner.tools) || {})) {
        const used = resourceOf(tool)
        const unmet = used && index.get(`${used.section}.${used.name}`)?.filter(isUnmetNeed)
        if (!unmet?.length) continue
        for (const path of [`${section}.${name}`, `${section}.${name}.tools.${key}`]) {
          index.set(path, [...new Set([...(index.get(path) ?? []), ...unmet])])
        }
      }
    }
  }
  return index
}
