import { approvalRule, EVERY_WRITE, hasSideEffects, toolKind, writeJson } from '@baton/spec'
import type { Invocation } from '../call-model.ts'
import type { Outcome } from '../ports.ts'
import type { PreparedCall } from '../prepare-call.ts'

/** Whether the run belongs to a test with `sideEffects: made-up`. */
export const makesUpWrites = ({ run }: Invocation): boolean =>
  run.state.standIns.some(({ tool }) => tool === EVERY_WRITE)

/** Whether such a test has an answer for this tool's approval. No other approval is asked. */
export const answersFor = ({ run }: Invocation, name: string): boolean =>
  run.state.standIns.some(({ tool, afterApproval }) => tool === name && afterApproval)

function mustNotRun(step: Invocation, { tool, offer }: PreparedCall): boolean {
  const { run } = step
  const { link, fillsVariables, keepsFacts, reach } = toolKind(tool)
  if (link || fillsVariables || keepsFacts) return false
  const isRead = (offer.source?.isRead && tool.idempotent !== false) || !hasSideEffects(tool, run.project)
  if (!isRead) return true
  if (answersFor(step, offer.name)) return false
  // Nobody is asked, so a read that needs approval is not done either, unless it stays inside Baton.
  const rule = approvalRule(tool)
  return rule !== undefined && !rule.writesOnly && reach?.(tool, run.project) !== 'inside'
}

/** The result of a call that such a test does not let run. It is decided for each call, so it covers an MCP server's tools too. */
export function madeUpWrite(step: Invocation, call: PreparedCall): Outcome | undefined {
  if (!makesUpWrites(step) || !mustNotRun(step, call)) return undefined
  const { resultType } = call.tool
  const output = resultType && step.run.tools.makeUp?.(resultType, writeJson(call.args))
  return { status: 'completed', output: output ?? 'Done.' }
}
