import type { Project } from '../document/project.ts'
import { RESOURCE_SECTIONS, resourceKind } from '../document/resources.ts'
import { resourceOf, resourcesIn } from '../edits/resource-edits.ts'
import { errorAt, type Problem } from '../problem.ts'
import { toolsOfProject } from '../tools/call-settings.ts'
import { toolKind } from '../tools/index.ts'
import { didYouMean } from './did-you-mean.ts'

export function* checkResources(project: Project): Generator<Problem> {
  for (const section of RESOURCE_SECTIONS) {
    for (const [name, resource] of Object.entries(resourcesIn(project, section))) {
      yield* resourceKind(section).check(resource, [section, name])
    }
  }
  for (const { tool, path } of toolsOfProject(project)) {
    const kind = toolKind(tool)
    const used = resourceOf(tool)
    const names = used ? [...Object.keys(resourcesIn(project, used.section)), ...(kind.uses?.builtIns ?? [])] : []
    if (used && !names.includes(used.name)) {
      const remedy = didYouMean(used.name, names, 'Add it, or choose another.')
      const message = `There is no ${resourceKind(used.section).noun} named "${used.name}". ${remedy}`
      yield errorAt([...path, used.key], `unknown-${used.key}`, message)
    } else {
      yield* kind.check?.(tool, project, path) ?? []
    }
  }
}
