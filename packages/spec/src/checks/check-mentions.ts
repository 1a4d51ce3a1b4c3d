import { PLACEHOLDER } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import { behaviours } from '../document/resolve-agent.ts'
import { instructionTexts } from '../document/templates-of.ts'
import { type Problem, warningAt } from '../problem.ts'
import { mentionableTools, toolMentions } from '../tools/tool-mentions.ts'
import { didYouMean } from './did-you-mean.ts'

/** Only a warning: a project from before mentions may hold such braces as text, and must still run. */
export function* checkMentions(project: Project): Generator<Problem> {
  for (const [owner, behaviour] of behaviours(project)) {
    for (const { path, text } of instructionTexts(owner, behaviour)) {
      const mentioned = [...text.matchAll(PLACEHOLDER)].flatMap(([, scope, dotted]) =>
        scope === 'tools' && dotted ? dotted.slice(1) : [],
      )
      for (const name of new Set(mentioned)) {
        if (toolMentions(behaviour.tools)(name.split('.')) !== undefined) continue
        const remedy = didYouMean(name, mentionableTools(behaviour.tools), 'Add the tool, or remove the mention.')
        yield warningAt(
          path,
          'unknown-tool',
          `There is no tool "${name}", so the model gets the braces as they are written. ${remedy}`,
        )
      }
    }
  }
}
