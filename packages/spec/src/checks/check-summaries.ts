import { ownerNames } from '../conditions/expressions-of.ts'
import { splitPlaceholders } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import { summaryTexts } from '../document/templates-of.ts'
import { errorAt, type Problem } from '../problem.ts'
import { argumentNames, hasArgument } from '../tools/inputs.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import { didYouMean } from './did-you-mean.ts'

const MAX_CHARS = 500

/** A summary's `vars` and `params` are checked with those of every other template. */
export function* checkSummaries(project: Project): Generator<Problem> {
  for (const { owner, tool, path, text } of summaryTexts(project)) {
    if (text.length > MAX_CHARS)
      yield errorAt(path, 'too-long', `A summary is a headline. Keep it to ${MAX_CHARS} characters.`)
    const kind = toolKind(tool)
    // A member's arguments are known only to its server.
    const parameters = kind.members ? undefined : kind.parameters(tool, project)
    const scopes = ['args', 'vars', 'context', 'params', ...(ownerNames(project, owner).stage ?? [])]
    for (const part of splitPlaceholders(text)) {
      if (typeof part === 'string') {
        if (!part.includes('{{')) continue
        const message = 'A placeholder holds one name and nothing else, as in {{ args.amount }}.'
        yield errorAt(path, 'invalid-placeholder', message)
        continue
      }
      const [scope = '', ...keys] = part
      // A list's items have no names to check.
      const name = keys.join('.').replace(/\.\d+(\..*)?$/, '')
      if (!scopes.includes(scope)) {
        const message = `There is no "${scope}" here. A placeholder starts with ${scopes.join(', ')}.`
        yield errorAt(path, 'invalid-placeholder', message)
      } else if (scope === 'args' && name && parameters && !hasArgument(parameters, name)) {
        const remedy = didYouMean(name, argumentNames(parameters), 'Remove the placeholder.')
        yield errorAt(path, 'unknown-argument', `The tool has no argument "${name}". ${remedy}`)
      }
    }
  }
}
