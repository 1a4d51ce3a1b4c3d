import type { Project } from '../document/project.ts'
import { behaviours } from '../document/resolve-agent.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'
import { checkType } from '../types/check-value.ts'
import type { JsonSchema } from '../types/json-schema.ts'

function* checkTypeAt(path: Path, type: JsonSchema | undefined): Generator<Problem> {
  const fault = type && checkType(type)
  if (fault) yield errorAt(path, 'invalid-type', `This is not a valid JSON Schema: ${fault}.`)
}

export function* checkTypes(project: Project): Generator<Problem> {
  for (const [{ section, name }, behaviour] of behaviours(project)) {
    yield* checkTypeAt([section, name, 'responseType'], behaviour.responseType)
    for (const [toolName, tool] of Object.entries(behaviour.tools ?? {})) {
      yield* checkTypeAt([section, name, 'tools', toolName, 'resultType'], tool.resultType)
    }
  }
}
