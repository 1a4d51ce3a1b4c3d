import { isDeepStrictEqual } from 'node:util'
import {
  type AgentSpan,
  type EventFields,
  fillPlaceholders,
  hasEnded,
  type ModelSpan,
  modelSpanId,
  originOf,
  type ResolvedAgent,
  spanOfKind,
  summarySpanId,
  toolMentions,
} from '@baton/spec'
import { calledModel, findModel, makeAttempts } from './make-attempts.ts'
import { offerTools } from './offer-tools.ts'
import type { Model } from './ports.ts'
import { dateNote, systemMessage } from './prompt.ts'
import { INTERRUPTED } from './retry-plan.ts'
import { assertBudget } from './run-limits.ts'
import type { Step } from './run-scope.ts'
import { unmetCondition, variablesSeen } from './scope-values.ts'
import { newSummary, SUMMARY_INSTRUCTIONS } from './summarize.ts'

/** An agent at work: its step, what the document says of it, and what the log says so far. */
export interface Invocation extends Step {
  agent: ResolvedAgent
  span: AgentSpan
}

/** What a call's `model.started` event says beside its model. */
type Prompt = Omit<EventFields['model.started'], 'model' | 'simulated' | 'passedOver'>

async function iterationPrompt(invocation: Invocation, iteration: number): Promise<Prompt> {
  const { run, agent, span } = invocation
  const lastIteration = iteration > 1 && iteration === agent.maxIterations
  // The last call has no tools, but its answer must still own up to those that were missing.
  const { missing, ...offers } = await offerTools(invocation)
  const { tools, withheld } = lastIteration ? { tools: [], withheld: [] } : offers
  const origin = originOf(run.state, span)
  const summary = newSummary(run.state, origin)?.text ?? origin.summary
  const unmet = agent.instructions.map(({ when }) => unmetCondition(invocation, when))
  const values = { params: agent.params, vars: variablesSeen(invocation), tools: toolMentions(agent.tools) }
  const instructions = agent.instructions.flatMap(({ text }, index) =>
    unmet[index] ? [] : fillPlaceholders(text, values),
  )
  const omitted = unmet.filter((condition) => condition !== undefined)
  const date = dateNote(run.project.timeZone, new Date(run.state.createdAt))
  const system = systemMessage({
    role: agent.role,
    date,
    instructions,
    answerType: span.answerType,
    summary,
    missingTools: missing,
    lastIteration,
  })
  const previous = spanOfKind(run.state, 'model', modelSpanId(span.id, iteration - 1))
  return {
    system: system === previous?.system ? undefined : system,
    tools: isDeepStrictEqual(tools, previous?.tools) ? undefined : tools,
    withheld: withheld.length > 0 ? withheld : undefined,
    omitted: omitted.length > 0 ? omitted : undefined,
    lastIteration: lastIteration || undefined,
    toolChoice: agent.toolChoice === 'required' && iteration === 1 && tools.length > 0 ? 'required' : undefined,
  }
}

function startCall({ run, signal }: Invocation, id: string, model: Model, prompt: Prompt): ModelSpan {
  signal.throwIfAborted()
  assertBudget(run)
  run.journal.record('model.started', id, {
    model: calledModel(model),
    passedOver: model.passedOver,
    simulated: model.simulated || undefined,
    ...prompt,
  })
  return run.state.spans.get(id) as ModelSpan
}

/** Returns a model call of the agent, completed or failed. It is made only if the log has no result. */
async function callModel(invocation: Invocation, id: string, prompt: () => Promise<Prompt>): Promise<ModelSpan> {
  const { run, signal, agent, span } = invocation
  const started = spanOfKind(run.state, 'model', id)
  if (started && hasEnded(started.status)) return started

  const [model, memory] = await Promise.all([
    findModel(invocation, agent.model),
    run.memory.turnsOf(originOf(run.state, span)),
  ])
  signal.throwIfAborted()
  if (started) {
    const isSame = started.model.provider === model.provider && started.name === model.name
    const retry = { error: INTERRUPTED, delayMs: 0, model: isSame ? undefined : calledModel(model) }
    run.journal.record('model.retried', started.id, retry)
  }
  const call = started ?? startCall(invocation, id, model, await prompt())
  await makeAttempts(invocation, call, model, memory)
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
