import type { ModelSettings } from '../document/agent.ts'
import type { Project } from '../document/project.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'
import { DRY_RUN_PROVIDER } from '../providers/provider-presets.ts'
import { checkTimeZone } from './check-time-zone.ts'

export const DRY_RUN_IS_NO_FALLBACK = 'Dry run makes its answers up, so it cannot stand in for a model that fails.'

function* checkFallbacks(model: ModelSettings | undefined, path: Path): Generator<Problem> {
  for (const [index, fallback] of (model?.fallbacks ?? []).entries()) {
    const at = [...path, 'model', 'fallbacks', index, 'provider']
    if (fallback.provider === DRY_RUN_PROVIDER) yield errorAt(at, 'invalid-fallback', DRY_RUN_IS_NO_FALLBACK)
    if (!fallback.provider && !fallback.name)
      yield errorAt(at, 'invalid-fallback', 'This fallback names no provider and no model. Give it one, or remove it.')
  }
}

/** What models are told, and which are asked. */
export function* checkModels(project: Project): Generator<Problem> {
  yield* checkTimeZone(project.timeZone, [])
  for (const [name, agent] of Object.entries(project.agents ?? {})) {
    if (agent.kind !== 'sequence') yield* checkFallbacks(agent.model, ['agents', name])
  }
  yield* checkFallbacks(project.judge?.model, ['judge'])
}
