import type { Problem } from '@baton/spec'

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
