import { agentNamesById } from '../../document/agent-ids.ts'
import type { Project } from '../../document/project.ts'
import { resolveAgent } from '../../document/resolve-agent.ts'
import { type Finding, findingAt } from '../finding.ts'
import { basisOf } from './run-rule.ts'
import { RUN_RULES } from './run-rules.ts'
import type { Symptom } from './symptoms.ts'

/** The symptoms that still apply to `project`, as findings, dismissed ones included. */
export function diagnoseRuns(project: Project, symptoms: Symptom[]): Finding[] {
  if (symptoms.length === 0) return []
  const namesById = agentNamesById(project)
  return symptoms.flatMap(({ code, agentId, tool, basis, detail, evidence }) => {
    const [rule, agent] = [RUN_RULES.get(code), resolveAgent(project, namesById.get(agentId) ?? '')]
    if (!rule || !agent || basisOf(rule, { project, agent }) !== basis) return []
    const { path, ...text } = rule.report({ project, agent, tool }, detail)
    return { ...findingAt(path, code, text), evidence }
  })
}
