import type { Project } from '../document/project.ts'
import { behaviours } from '../document/resolve-agent.ts'
import type { Problem } from '../problem.ts'
import { callSettingsOf } from '../tools/call-settings.ts'
import { checkTypeAt } from '../types/check-type-at.ts'

export function* checkTypes(project: Project): Generator<Problem> {
  for (const [{ section, name }, behaviour] of behaviours(project)) {
    yield* checkTypeAt([section, name, 'responseType'], behaviour.responseType)
  }
  for (const { path, settings } of callSettingsOf(project))
    yield* checkTypeAt([...path, 'resultType'], settings.resultType)
}
