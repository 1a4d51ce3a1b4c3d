import { type PlacedText, textAt } from './placed-text.ts'
import type { Project } from './project.ts'
import { behaviours, stagesOfProject } from './resolve-agent.ts'

/** Every text that may hold placeholders. */
export function* templatesOf(project: Project): Generator<PlacedText> {
  for (const [owner, behaviour] of behaviours(project)) {
    const path = [owner.section, owner.name]
    yield* textAt(owner, behaviour, path, 'instructions')
    if (!Array.isArray(behaviour.instructions)) continue
    for (const [index, block] of behaviour.instructions.entries()) {
      yield* textAt(owner, block, [...path, 'instructions', index], 'text')
    }
  }
  for (const { sequence, stage, path } of stagesOfProject(project)) {
    yield* textAt({ section: 'agents', name: sequence }, stage, path, 'task')
  }
  for (const [name, trigger] of Object.entries(project.triggers ?? {})) {
    yield* textAt(undefined, trigger, ['triggers', name], 'task')
  }
}
