import type { Project } from '../document/project.ts'
import { errorAt, type Problem } from '../problem.ts'
import { triggerPath } from '../triggers/index.ts'

const RESERVED_PATHS = ['/mcp', '/v1', '/a2a']

export function* checkTriggers(project: Project): Generator<Problem> {
  const namesByPath = new Map<string, string>()
  for (const [name, trigger] of Object.entries(project.triggers ?? {})) {
    const path = triggerPath(trigger)
    if (path === undefined) continue
    const field = ['triggers', name, 'path']
    const reserved = RESERVED_PATHS.find((prefix) => `${path}/`.startsWith(`${prefix}/`))
    if (reserved) yield errorAt(field, 'reserved-path', `The path ${reserved} is reserved. Choose another.`)
    const twin = namesByPath.get(path)
    if (twin) yield errorAt(field, 'duplicate-path', `The trigger "${twin}" has the path ${path} too. Choose another.`)
    namesByPath.set(path, name)
  }
}
