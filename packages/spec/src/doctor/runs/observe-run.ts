import type { Project } from '../../document/project.ts'
import { resolveAgent } from '../../document/resolve-agent.ts'
import { modelCallsOf, type RunState, spanOfKind } from '../../run/run-state.ts'
import { placeOfCall } from '../../run/span-ids.ts'
import { basisOf, type Invocation, type Observation } from './run-rule.ts'
import { RUN_RULES } from './run-rules.ts'

/** The little that the doctor keeps of a run: one observation for each rule, agent and tool. */
export interface RunNotes {
  /** Its start, which is enough to tell messages apart. */
  message: string
  observations: (Observation & { code: string; agentId: string; basis: string })[]
}

/** Only what a real model decided in this very run counts: not Dry run's choices, nor the steps that a fork reused. */
function* invocationsOf(state: RunState, project: Project): Generator<Invocation> {
  for (const span of state.spans.values()) {
    if (span.kind !== 'agent') continue
    const agent = resolveAgent(project, span.name)
    const modelCalls = modelCallsOf(state, span)
    const isOwnWork =
      modelCalls.some(({ message }) => message) && !modelCalls.some((call) => call.reused || call.simulated)
    if (!agent || !isOwnWork) continue
    const calls = span.childIds.flatMap((id) => (placeOfCall(id)?.iteration && spanOfKind(state, 'tool', id)) || [])
    yield { project, agent, state, span, modelCalls, calls }
  }
}

/** `project` is the document that the run was pinned to. */
export function observeRun(state: RunState, project: Project): RunNotes {
  const kept = new Map<string, RunNotes['observations'][number]>()
  for (const invocation of invocationsOf(state, project)) {
    const agentId = invocation.agent.id
    for (const rule of RUN_RULES.values()) {
      let basis: string | undefined
      for (const observation of rule.observe(invocation)) {
        const key = [rule.code, agentId, observation.tool].join(' ')
        const isSettled = kept.get(key)?.hit === !rule.isHabit
        basis ??= basisOf(rule, invocation)
        if (!isSettled) kept.set(key, { code: rule.code, agentId, basis, ...observation })
      }
    }
  }
  return { message: state.message.slice(0, 500).trim().toLowerCase(), observations: [...kept.values()] }
}
