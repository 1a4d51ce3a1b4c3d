import { cel } from '../conditions/cel.ts'
import { stageScopes } from '../conditions/expressions-of.ts'
import { placeholderPaths } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import { behaviours, stagesOfProject } from '../document/resolve-agent.ts'
import { own } from '../own.ts'
import { errorAt, type Problem, warningAt } from '../problem.ts'
import type { Tool } from '../tools/index.ts'
import { withoutInputs } from '../tools/inputs.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import { didYouMean } from './did-you-mean.ts'

/** Why a tool cannot run without a model, if it cannot. */
function needOfModel(name: string, tool: Tool, project: Project): string | undefined {
  const kind = toolKind(tool)
  if (kind.members) {
    const count = Object.keys(kind.members(tool) ?? {}).length
    return count === 1 ? undefined : `${name} stands for several tools. Include exactly one of them.`
  }
  const { required } = withoutInputs(kind.parameters(tool, project), tool.inputs)
  if (!Array.isArray(required) || required.length === 0) return undefined
  return `No model writes this call, so ${name} needs Bound Inputs for: ${required.join(', ')}.`
}

function* checkLists(project: Project): Generator<Problem> {
  for (const { stage, stages, index, path } of stagesOfProject(project)) {
    const { type = 'list' } = stage.forEach ? cel().check(stage.forEach) : {}
    if (type !== 'dyn' && !type.startsWith('list')) {
      const message = `For Each needs a list, such as rows() or previous.companies, but the type of this is ${type}.`
      yield errorAt([...path, 'forEach'], 'not-a-list', message)
    }
    const lacks = (scope: 'item' | 'table') =>
      !stageScopes(stages, index).includes(scope) && placeholderPaths(stage.task ?? '', scope).length > 0
    if (lacks('item')) {
      yield warningAt([...path, 'task'], 'no-list', '{{ item }} is filled in only in a stage that has For Each.')
    } else if (lacks('table')) {
      yield warningAt([...path, 'task'], 'no-list', '{{ table }} is filled in only after a stage that has For Each.')
    }
  }
}

/** The steps that run in a fixed order: `before` steps and stages. */
export function* checkSteps(project: Project): Generator<Problem> {
  for (const [{ section, name }, { before = [], tools = {} }] of behaviours(project)) {
    for (const [index, step] of before.entries()) {
      const path = [section, name, 'before', index, 'tool']
      const tool = own(tools, step.tool)
      const need = tool && needOfModel(step.tool, tool, project)
      if (need) yield errorAt(path, 'unbound-argument', need)
      if (tool) continue
      const remedy = didYouMean(step.tool, Object.keys(tools), 'Add it, or remove this step.')
      yield errorAt(path, 'unknown-tool', `${name} has no tool named "${step.tool}". ${remedy}`)
    }
  }
  for (const [name, agent] of Object.entries(project.agents ?? {})) {
    if (agent.kind !== 'sequence' || agent.stages.length > 0) continue
    yield errorAt(['agents', name, 'stages'], 'empty-sequence', 'A sequence needs at least one stage. Add one.')
  }
  yield* checkLists(project)
}
