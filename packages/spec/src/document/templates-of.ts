import type { Behaviour } from './agent.ts'
import { type PlacedText, textAt } from './placed-text.ts'
import type { Project } from './project.ts'
import { behaviours, type Owner, stagesOfProject } from './resolve-agent.ts'

/** An owner's instructions: the one text, or that of each block. */
export function instructionTexts(owner: Owner, behaviour: Behaviour): PlacedText[] {
  const path = [owner.section, owner.name]
  if (!Array.isArray(behaviour.instructions)) return textAt(owner, behaviour, path, 'instructions')
  return behaviour.instructions.flatMap((block, index) =>
    textAt(owner, block, [...path, 'instructions', index], 'text'),
  )
}

/** Every text that may hold placeholders. */
export function* templatesOf(project: Project): Generator<PlacedText> {
  for (const [owner, behaviour] of behaviours(project)) yield* instructionTexts(owner, behaviour)
  for (const { sequence, stage, path } of stagesOfProject(project)) {
    yield* textAt({ section: 'agents', name: sequence }, stage, path, 'task')
  }
  for (const [name, trigger] of Object.entries(project.triggers ?? {})) {
    yield* textAt(undefined, trigger, ['triggers', name], 'task')
  }
}
