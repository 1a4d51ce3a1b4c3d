import { approvalRule, callSettingsOf } from '../tools/call-settings.ts'
import type { Tool } from '../tools/index.ts'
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

/** The summary of each approval that has one. */
export function* summaryTexts(project: Project): Generator<PlacedText & { owner: Owner; tool: Tool }> {
  for (const { owner, tool, settings, path } of callSettingsOf(project)) {
    const [placed] = textAt(owner, approvalRule(settings) ?? {}, [...path, 'approval'], 'summary')
    if (placed) yield { ...placed, owner, tool }
  }
}

/** Every text that may hold placeholders. */
export function* templatesOf(project: Project): Generator<PlacedText> {
  for (const [owner, behaviour] of behaviours(project)) yield* instructionTexts(owner, behaviour)
  for (const { sequence, stage, path } of stagesOfProject(project)) {
    yield* textAt({ section: 'agents', name: sequence }, stage, path, 'task')
  }
  yield* summaryTexts(project)
  for (const [name, trigger] of Object.entries(project.triggers ?? {})) {
    yield* textAt(undefined, trigger, ['triggers', name], 'task')
  }
}
