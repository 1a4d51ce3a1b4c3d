import type { Project } from '../document/project.ts'
import { behaviours } from '../document/resolve-agent.ts'
import { own } from '../own.ts'
import { errorAt, type Problem } from '../problem.ts'
import { type Tool, toolKind } from '../tools/index.ts'
import { withoutInputs } from '../tools/inputs.ts'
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
}
