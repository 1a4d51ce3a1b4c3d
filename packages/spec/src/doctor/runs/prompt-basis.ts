import { behaviourOf } from '../../document/resolve-agent.ts'
import { toolKind } from '../../tools/tool-kinds.ts'
import type { Subject } from './run-rule.ts'

/** What an agent's model decides by. */
export function promptBasis({ project, agent }: Subject): unknown {
  const tools = Object.entries(agent.tools).flatMap(([name, tool]) =>
    tool.hidden
      ? []
      : [[name, tool.description || toolKind(tool).defaultDescription(tool, project), tool.inputs?.task]],
  )
  const { role = '' } = behaviourOf(project, agent.name) ?? {}
  const { provider, name: model } = agent.model ?? {}
  return [role, agent.instructions.map(({ when = '', text }) => [when, text]), agent.params, provider, model, tools]
}
