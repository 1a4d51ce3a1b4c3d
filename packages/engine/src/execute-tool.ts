import { spanOfKind, subAgentSpanId, type Tool } from '@baton/spec'
import { invokeAgent } from './invoke-agent.ts'
import type { Arguments } from './pass-approval.ts'
import type { Outcome, ToolStep } from './ports.ts'
import { failed, type Step } from './run-scope.ts'
import { withAbort } from './with-abort.ts'

const OUTCOME_UNKNOWN = failed(
  'outcome-unknown',
  'Baton stopped while this call was under way, so its outcome is unknown. It may have taken effect, and was not repeated. Check before calling it again.',
)

function toolStep({ run, spanId, signal, hasContext }: Step, tool: Tool): ToolStep {
  return {
    signal,
    delegate: ({ passContext, ...assignment }) =>
      invokeAgent({ run, signal, spanId: subAgentSpanId(spanId), hasContext: hasContext && passContext }, assignment),
    async effect(perform) {
      if (!tool.idempotent) {
        if (spanOfKind(run.state, 'tool', spanId)?.dispatched) return OUTCOME_UNKNOWN
        run.journal.record('tool.dispatched', spanId, {})
      }
      await run.journal.stored()
      signal.throwIfAborted()
      return perform({ idempotencyKey: `${run.id}:${spanId}` })
    },
  }
}

/** Carries out a call that has passed its checks and its approval, within the tool's time-out. */
export async function executeTool(step: Step, name: string, tool: Tool, args: Arguments): Promise<Outcome> {
  const deadline = tool.timeoutSeconds ? { ms: tool.timeoutSeconds * 1000, reason: new Error('Timed out') } : undefined
  try {
    return await withAbort(step.signal, deadline, ({ signal }) =>
      step.run.callTool(tool, args, toolStep({ ...step, signal }, tool)),
    )
  } catch (error) {
    if (!deadline || error !== deadline.reason) throw error
    return failed('timeout', `${name} did not finish within its time-out of ${tool.timeoutSeconds} s.`)
  }
}
