import type { Project } from '../../document/project.ts'
import { behaviourOf } from '../../document/resolve-agent.ts'
import { own } from '../../own.ts'
import { toolsOfProject } from '../../tools/call-settings.ts'
import { toolKind, toolTarget } from '../../tools/tool-kinds.ts'
import { type Finding, findingAt } from '../finding.ts'
import { teamOf } from '../team.ts'
import { typeConflict } from '../type-conflict.ts'

/** A sequence answers in its last stage's type, unless that gives a list of answers. */
function answererOf(project: Project, agent: string): string {
  const chain = new Set([agent])
  for (const name of chain) {
    const last = teamOf(project).links.get(name)?.at(-1)
    const entry = own(project.agents, name)
    if (last && entry?.kind === 'sequence' && !entry.stages.at(-1)?.forEach) chain.add(last.to)
  }
  return [...chain].at(-1) ?? agent
}

/** An agent with no response type of its own is asked to answer in the result type, and so can meet any. */
export function* unmeetableResultTypes(project: Project): Generator<Finding> {
  for (const { name, tool, path: toolPath } of toolsOfProject(project)) {
    if (!tool.resultType || toolKind(tool).link !== 'delegation') continue
    const agent = answererOf(project, toolTarget(tool) ?? '')
    const conflict = typeConflict(behaviourOf(project, agent)?.responseType, tool.resultType)
    if (!conflict) continue
    const path = [...toolPath, 'resultType']
    yield findingAt(path, 'unmeetable-result-type', {
      message: `${agent} cannot meet the result type of ${name}: ${conflict}.`,
      why: 'An agent answers in its own response type. The call then fails, after its work is done and paid for. Change one of the two types.',
      fix: { label: "Use the agent's type", path },
    })
  }
}
