import { checkCondition, checkExpression } from '../conditions/check-expression.ts'
import { expressionsOf } from '../conditions/expressions-of.ts'
import type { Project } from '../document/project.ts'
import { errorAt, type Problem } from '../problem.ts'
import { toolsOfProject } from '../tools/call-settings.ts'
import { argumentNames, hasArgument } from '../tools/inputs.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import { didYouMean } from './did-you-mean.ts'

export function* checkExpressions(project: Project): Generator<Problem> {
  for (const { path, text, isCondition, names } of expressionsOf(project)) {
    const noun = isCondition ? 'condition' : 'expression'
    const fault = (isCondition ? checkCondition : checkExpression)(text, names())
    if (fault) yield errorAt(path, `invalid-${noun}`, `This ${noun} cannot be used. ${fault}`)
  }
}

/** A mistyped input would leave its argument to the model, which is what binding it was meant to prevent. */
export function* checkInputs(project: Project): Generator<Problem> {
  for (const { tool, path } of toolsOfProject(project)) {
    if (!tool.inputs || toolKind(tool).members) continue
    const parameters = toolKind(tool).parameters(tool, project)
    for (const name of Object.keys(tool.inputs)) {
      if (hasArgument(parameters, name)) continue
      const message = `The tool has no argument "${name}". ${didYouMean(name, argumentNames(parameters), 'Remove this input.')}`
      yield errorAt([...path, 'inputs', name], 'unknown-argument', message)
    }
  }
}
