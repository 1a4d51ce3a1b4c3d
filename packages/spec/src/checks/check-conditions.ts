import { checkCondition, type KnownNames } from '../conditions/check-condition.ts'
import type { Project } from '../document/project.ts'
import { behaviours, type Owner } from '../document/resolve-agent.ts'
import { own } from '../own.ts'
import { errorAt, type Problem } from '../problem.ts'
import { approvalRule } from '../tools/approval.ts'
import { type Tool, toolKind } from '../tools/index.ts'

/** What the approval condition of one of `owner`'s tools can refer to. */
export function approvalNames(project: Project, owner: Owner, tool: Tool): KnownNames {
  const params = owner.section === 'definitions' ? own(project.definitions, owner.name)?.params : undefined
  return {
    args: Object.keys(toolKind(tool).parameters(tool).properties ?? {}),
    params: Object.keys(params ?? {}),
    vars: [],
  }
}

export function* checkConditions(project: Project): Generator<Problem> {
  for (const [owner, behaviour] of behaviours(project)) {
    for (const [name, tool] of Object.entries(behaviour.tools ?? {})) {
      const when = approvalRule(tool)?.when
      const fault = when && checkCondition(when, approvalNames(project, owner, tool))
      if (!fault) continue
      const path = [owner.section, owner.name, 'tools', name, 'approval', 'when']
      yield errorAt(path, 'invalid-condition', `This condition cannot be used. ${fault}`)
    }
  }
}
