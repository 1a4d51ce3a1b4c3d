import { FORMAT } from '../../document/format.ts'
import { linksOf } from '../../document/links.ts'
import { recordType, type Tool } from '../../tools/index.ts'
import { unfinishedTool } from '../team/unfinished-tool.ts'
import { addCall, bindingsOf, boundAction } from './add-call.ts'
import { entryOf, type Line, textOf } from './parse-script.ts'
import type { Script, Subagent, Writes } from './subagent.ts'
import { allOf, truthOf } from './translate-expression.ts'

function variablesTool(subagent: Subagent, line: Line, writes: Writes): Tool {
  const variables = bindingsOf(line).flatMap(({ name, source, line: binding }) => {
    const variable = subagent.script.variables.get(name)
    if (source === '...' && variable && !variable.readOnly) return variable.name
    subagent.assign({ ...binding, code: `set ${name} = ${source}` }, writes)
    return []
  })
  return { kind: 'variables', variables }
}

function toolOf(subagent: Subagent, line: Line, writes: Writes): Tool | undefined {
  const { value } = entryOf(line)
  const action = subagent.actionIn(value.replace(/^@utils\.transition/, ''))
  if (action) return boundAction(subagent, action, line).tool
  if (/^@utils\.setVariables\b/.test(value)) return variablesTool(subagent, line, writes)
  if (/^@utils\.escalate\b/.test(value)) {
    subagent.leaveOut(
      line,
      'The tool that escalates is a placeholder, and fails. Replace it with the tool Ask for a Person.',
    )
    const missing = 'Escalation to a person is not connected yet.'
    return unfinishedTool({ description: 'Passes the conversation to a person.', parameters: recordType([]), missing })
  }
  const agent =
    subagent.agentIn(value) ?? subagent.agentIn(line.children.find(({ code }) => /^to /.test(code))?.code ?? '')
  if (!agent || agent === subagent.name) return undefined
  return { kind: value.startsWith('@utils.transition') ? 'handoff' : 'agent', agent }
}

/** Adds one of `reasoning.actions`, which the model may choose. */
export function addReasoningAction(subagent: Subagent, line: Line): void {
  const { key, value } = entryOf(line)
  const writes: Writes = new Map()
  const tool = toolOf(subagent, line, writes)
  if (!tool) {
    subagent.leaveOut(line, `The action was left out, since Baton has nothing for ${value || key} here.`)
    return
  }
  const guards = line.children
    .filter(({ code }) => /^available +when\b/.test(code))
    .map((guard) => {
      const condition = subagent.translate(guard.code.replace(/^available +when:?/, ''))
      if (!condition)
        subagent.leaveOut(
          guard,
          'Baton has nothing for this condition. The tool is withheld until you write its Available When.',
        )
      return condition ? truthOf(condition) : { cel: 'false' }
    })
  const description = textOf(line, 'description') ?? tool.description
  const name = addCall(subagent, {
    title: key,
    tool: { ...tool, description, availableWhen: allOf(guards)?.cel },
    line,
    writes,
  })
  const action = /^@\w+\.(\w+)$/.exec(value)?.[1]
  if (action && !subagent.mentions.has(action)) subagent.mentions.set(action, name)
  subagent.mentions.set(key, name)
}

/** Baton refuses a loop that holds a delegation, so a delegation from which the way leads back becomes a hand-off. */
export function untangleDelegations({ team, agents }: Script): void {
  const project = { format: FORMAT, name: 'script', agents: team.sections.agents } as const
  for (const caller of agents.values()) {
    const { tools = {} } = team.edit(caller)
    for (const [name, tool] of Object.entries(tools)) {
      if (tool.kind !== 'agent') continue
      const reached = new Set([tool.agent])
      for (const agent of reached) for (const { to } of linksOf(project, agent)) reached.add(to)
      if (reached.has(caller)) tools[name] = { ...tool, kind: 'handoff' }
      team.leaveOut(
        `${team.titleOf(caller)} → ${team.titleOf(tool.agent)}`,
        reached.has(caller)
          ? 'This delegation is now a hand-off, since transitions lead back to the caller. The subagent answers by itself.'
          : 'A subagent that is delegated to reads only the task that its caller writes, and not the conversation.',
      )
    }
  }
}
