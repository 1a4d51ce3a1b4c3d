import type { Project } from '../document/project.ts'
import { errorAt, type Problem } from '../problem.ts'
import { DRY_RUN_PROVIDER } from '../providers/provider-presets.ts'
import { checkTimeZone } from './check-time-zone.ts'

export const DRY_RUN_IS_NO_FALLBACK = 'Dry run makes its answers up, so it cannot stand in for a model that fails.'

/** What models are told, and which are asked. */
export function* checkModels(project: Project): Generator<Problem> {
  yield* checkTimeZone(project.timeZone, [])
  for (const [name, agent] of Object.entries(project.agents ?? {})) {
    const fallbacks = (agent.kind !== 'sequence' && agent.model?.fallbacks) || []
    for (const [index, fallback] of fallbacks.entries()) {
      const at = ['agents', name, 'model', 'fallbacks', index, 'provider']
      if (fallback.provider === DRY_RUN_PROVIDER) yield errorAt(at, 'invalid-fallback', DRY_RUN_IS_NO_FALLBACK)
      if (!fallback.provider && !fallback.name) {
        yield errorAt(
          at,
          'invalid-fallback',
          'This fallback names no provider and no model. Give it one, or remove it.',
        )
      }
    }
  }
}
