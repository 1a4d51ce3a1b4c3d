import type { InMemoryConversation } from '@baton/engine'
import { type Run as EndedRun, type RecalledTurns, type RunState, toTraceSpan, variableValues } from '@baton/spec'
import { forCode } from './as-json.ts'
import { RunError } from './errors.ts'
import { withBytes } from './files.ts'
import { nameInCode, type Program } from './program.ts'
import { applySchema } from './read-type.ts'
import type { Run, RunReport } from './types.ts'

interface Ending {
  result: EndedRun
  state: RunState
  memory: InMemoryConversation
  cancelledBy: unknown
}

async function reportOf(program: Program, { result, state, memory }: Ending): Promise<RunReport> {
  const nameOf = (name: string) => nameInCode(program, name)
  const recalled: RecalledTurns = {}
  for (const span of state.spans.values()) {
    if (span.kind === 'agent' && span.memory) recalled[span.id] = await memory.read(span.agentId, span.memory)
  }
  const { output: _, approvals, ...fields } = result
  const spanOf = (span: Parameters<typeof toTraceSpan>[1]) => ({
    ...toTraceSpan(state, span, recalled),
    ...(span.kind === 'agent' && { name: nameOf(span.name) }),
  })
  // Copies, since the conversation goes on with the originals.
  return {
    ...fields,
    files: await withBytes(state.made, memory.files),
    approvals: forCode(approvals).map((approval) => ({ ...approval, agentPath: approval.agentPath.map(nameOf) })),
    variables: forCode(variableValues(program.project, state.conversation.variables)),
    trace: () => forCode([...state.spans.values()].map(spanOf)),
  }
}

/** Returns a completed run with its typed output, and throws a RunError for any other. */
export async function settleRun(program: Program, ending: Ending): Promise<Run> {
  const report = await reportOf(program, ending)
  const { status, error, approvals } = report
  if (error) throw new RunError(error.code, error.message, report)
  if (status === 'cancelled') {
    throw new RunError('cancelled', 'The run was cancelled.', report, { cause: ending.cancelledBy })
  }
  if (status !== 'completed') {
    const calls = approvals.map(({ agentPath, tool }) => [...agentPath, tool].join(' → ')).join(', ')
    const message = `The run stopped before a call that needs approval: ${calls}. To decide it, give { onApproval } in the options.`
    throw new RunError('approval-needed', message, report)
  }
  if (report.escalation && program.responseType) {
    const message = `The agent asked for a person, and so gave no answer of its responseType: ${report.escalation.summary}`
    throw new RunError('person-asked', message, report)
  }
  const answer = await applySchema(program.responseType, forCode(ending.result.output))
  if ('value' in answer) return { ...report, status, output: answer.value }
  const failure = { code: 'wrong-type', message: `The answer does not fit the responseType: ${answer.fault}.` }
  throw new RunError(failure.code, failure.message, { ...report, status: 'failed', error: failure })
}
