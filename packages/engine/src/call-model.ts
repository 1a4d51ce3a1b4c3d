import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import {
  type AgentSpan,
  type EventFields,
  fillPlaceholders,
  hasEnded,
  type ModelSpan,
  modelRequestOf,
  modelSpanId,
  originOf,
  type ResolvedAgent,
  spanOfKind,
  summarySpanId,
  type Turn,
} from '@baton/spec'
import { withUniqueCallIds } from './call-ids.ts'
import { ModelError } from './model-error.ts'
import { offerTools } from './offer-tools.ts'
import type { Model } from './ports.ts'
import { systemMessage } from './prompt.ts'
import { INTERRUPTED, retryPlan } from './retry-plan.ts'
import { assertBudget } from './run-limits.ts'
import type { Step } from './run-scope.ts'
import { currentVariables, unmetCondition } from './scope-values.ts'
import { newSummary, SUMMARY_INSTRUCTIONS } from './summarize.ts'

/** An agent at work: its step, what the document says of it, and what the log says so far. */
export interface Invocation extends Step {
  agent: ResolvedAgent
  span: AgentSpan
}

/** What a call's `model.started` event says beside its model. */
type Prompt = Omit<EventFields['model.started'], 'model' | 'simulated'>

async function iterationPrompt(invocation: Invocation, iteration: number): Promise<Prompt> {
  const { run, agent, span } = invocation
  const lastIteration = iteration > 1 && iteration === agent.maxIterations
  const { tools, withheld } = lastIteration ? { tools: [], withheld: [] } : await offerTools(invocation)
  const origin = originOf(run.state, span)
  const summary = newSummary(run.state, origin)?.text ?? origin.summary
  const unmet = agent.instructions.map(({ when }) => unmetCondition(invocation, when))
  const values = { params: agent.params, vars: currentVariables(run) }
  const instructions = agent.instructions.flatMap(({ text }, index) =>
    unmet[index] ? [] : fillPlaceholders(text, values),
  )
  const omitted = unmet.filter((condition) => condition !== undefined)
  const system = systemMessage({ role: agent.role, instructions, answerType: span.answerType, summary, lastIteration })
  const previous = spanOfKind(run.state, 'model', modelSpanId(span.id, iteration - 1))
  return {
    system: system === previous?.system ? undefined : system,
    tools: isDeepStrictEqual(tools, previous?.tools) ? undefined : tools,
    withheld: withheld.length > 0 ? withheld : undefined,
    omitted: omitted.length > 0 ? omitted : undefined,
    lastIteration: lastIteration || undefined,
  }
}

function startCall({ run, agent, signal }: Invocation, id: string, model: Model, prompt: Prompt): ModelSpan {
  signal.throwIfAborted()
  assertBudget(run)
  run.journal.record('model.started', id, {
    model: { ...agent.model, provider: model.provider, name: model.name },
    simulated: model.simulated || undefined,
    ...prompt,
  })
  return run.state.spans.get(id) as ModelSpan
}

async function attempt({ run, signal }: Step, call: ModelSpan, model: Model, memory: Turn[]): Promise<void> {
  await run.journal.stored()
  signal.throwIfAborted()
  const request = modelRequestOf(run.state, call, memory)
  let offset = 0
  const onText = (text: string) => {
    run.onDelta({ type: 'model.delta', spanId: call.id, attempt: call.retries.length, offset, text })
    offset += text.length
  }
  const { message, finishReason, usage } = await model.generate(request, { signal, onText })
  signal.throwIfAborted()
  const history = [...memory.flat(), ...request.messages]
  run.journal.record('model.completed', call.id, { message: withUniqueCallIds(message, history), finishReason, usage })
}

/** Returns a model call of the agent, completed or failed. It is made only if the log has no result. */
async function callModel(invocation: Invocation, id: string, prompt: () => Promise<Prompt>): Promise<ModelSpan> {
  const { run, signal, agent, span } = invocation
  const started = spanOfKind(run.state, 'model', id)
  if (started && hasEnded(started.status)) return started

  const [model, memory] = await Promise.all([
    run.resolveModel(agent.model),
    run.memory.turnsOf(originOf(run.state, span)),
  ])
  signal.throwIfAborted()
  if (started) run.journal.record('model.retried', started.id, { error: INTERRUPTED, delayMs: 0 })
  const call = started ?? startCall(invocation, id, model, await prompt())

  while (!hasEnded(call.status)) {
    try {
      await attempt(invocation, call, model, memory)
    } catch (error) {
      signal.throwIfAborted()
      if (!(error instanceof ModelError)) throw error
      const plan = retryPlan(error, call)
      if (plan) {
        run.journal.record('model.retried', call.id, plan)
        await sleep(plan.delayMs, undefined, { signal })
      } else {
        run.journal.record('model.failed', call.id, { error: { code: error.code, message: error.message } })
      }
    }
  }
  return call
}

export const callIteration = (invocation: Invocation, iteration: number): Promise<ModelSpan> =>
  callModel(invocation, modelSpanId(invocation.span.id, iteration), () => iterationPrompt(invocation, iteration))

/** Has the agent's own model fold the turns that are past its window into its summary. */
export function callSummary(invocation: Invocation): Promise<ModelSpan> {
  // The agent's `maxTokens` is meant for its answers, and could cut a summary off.
  const agent = { ...invocation.agent, model: { ...invocation.agent.model, maxTokens: undefined } }
  const prompt = { purpose: 'summary', system: SUMMARY_INSTRUCTIONS } as const
  return callModel({ ...invocation, agent }, summarySpanId(invocation.span.id), async () => prompt)
}
