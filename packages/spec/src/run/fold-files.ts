import { leavesOf } from '../json/json.ts'
import { LIMITS } from '../limits.ts'
import type { EventFields } from './events.ts'
import type { RunFile } from './run-files.ts'
import { type AgentSpan, type RunState, spanOfKind, type ToolSpan } from './run-state.ts'

// Who has which file, as the fold of a log keeps track of it.

type Holdings = Pick<AgentSpan, 'held' | 'made'>

export function startingFiles(
  state: RunState,
  parent: AgentSpan | undefined,
  started: EventFields['agent.started'],
): Holdings {
  if (started.handedBy && parent) return { held: parent.held, made: parent.made }
  const held = new Map<string, RunFile>()
  for (const file of [...(started.recalledFiles ?? []), ...(started.files ?? [])]) {
    held.set(file.name, file)
    state.files.set(file.name, file)
  }
  return { held, made: [] }
}

function receive({ held, made }: Holdings, files: RunFile[]): void {
  for (const file of files) {
    held.set(file.name, file)
    made.push(file)
  }
}

export function applyToolFiles(state: RunState, tool: ToolSpan, files: RunFile[]): void {
  tool.files = files
  const agent = spanOfKind(state, 'agent', tool.parentId)
  if (agent) receive(agent, files)
  if (tool.childIds.some((id) => spanOfKind(state, 'agent', id))) return
  for (const file of files) {
    if (state.files.get(file.name)?.sha256 !== file.sha256 || !state.made.some(({ name }) => name === file.name))
      state.made.push(file)
    state.files.set(file.name, file)
  }
}

/** A sequence has what its stages have made, for the stages after them, and a stage what its items have. */
export function passOnStageFiles(state: RunState, stage: AgentSpan): void {
  const sequence = stage.handedBy ? undefined : spanOfKind(state, 'agent', stage.parentId)
  if (sequence) receive(sequence, stage.made)
}

export function filesForApprover(state: RunState, tool: ToolSpan): RunFile[] | undefined {
  const held = [...(spanOfKind(state, 'agent', tool.parentId)?.held.values() ?? [])]
  if (held.length === 0) return undefined
  const named = new Set(leavesOf([tool.arguments, tool.inputs]))
  return held.filter(({ name }, index) => named.has(name) || index >= held.length - LIMITS.attachments)
}
