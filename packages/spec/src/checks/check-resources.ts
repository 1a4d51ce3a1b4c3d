import type { Project } from '../document/project.ts'
import { RESOURCE_SECTIONS, resourceKind } from '../document/resource-kinds.ts'
import { resourceOf, resourcesIn } from '../document/resource-of.ts'
import type { Resource, ResourceSection } from '../document/resources.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'
import { toolsOfProject } from '../tools/call-settings.ts'
import { checkConnection } from '../tools/connection/check-connection.ts'
import { checkKnowledgeBase } from '../tools/knowledge/knowledge-base.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import { checkParameters } from '../types/check-type-at.ts'
import { checkVariable } from '../variables/variable-kind.ts'
import { checkGuardrail } from './check-guardrails.ts'
import { didYouMean } from './did-you-mean.ts'

type Check<T> = (resource: T, path: Path) => Iterable<Problem>

/** Apart from the kinds, so that a page which only draws a project does not load the validator of types. */
const CHECKS: { [S in ResourceSection]: Check<Resource<S>> } = {
  variables: checkVariable,
  connections: checkConnection,
  functions: ({ parameters }, path) => checkParameters([...path, 'parameters'], parameters),
  knowledge: checkKnowledgeBase,
  guardrails: checkGuardrail,
}

export function* checkResources(project: Project): Generator<Problem> {
  for (const section of RESOURCE_SECTIONS) {
    for (const [name, resource] of Object.entries(resourcesIn(project, section))) {
      yield* (CHECKS[section] as Check<Resource>)(resource, [section, name])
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
      if (kind.declaresParameters) yield* checkParameters([...path, 'parameters'], kind.parameters(tool, project))
      yield* kind.check?.(tool, project, path) ?? []
    }
  }
}
