import {
  actionOf,
  agentIdOf,
  BLOCKED,
  blockWords,
  type GuardrailNote,
  guardrailsOn,
  own,
  type Project,
  resolveAgent,
} from '@baton/spec'
import { finish } from '../invoke-agent.ts'
import { failed, type Step } from '../run-scope.ts'
import { blocking, type Guard } from './guard.ts'
import { guardAside } from './guard-aside.ts'
import { maskedTexts } from './guard-files.ts'

/** A program that expects a typed answer must not get a sentence in its place. */
function answersInText(project: Project, name: string): boolean {
  const entry = own(project.agents, name)
  if (entry?.kind !== 'sequence') return !resolveAgent(project, name)?.responseType
  const last = entry.stages.at(-1)
  return last !== undefined && last.forEach === undefined && answersInText(project, last.agent)
}

/** The note that blocked the message when it was stored. A fork's draft may have lost that guardrail, or eased it. */
function blockedOnArrival({ run, spanId }: Step): GuardrailNote | undefined {
  const stillBlocks = ({ guardrail: name, reason }: GuardrailNote) => {
    const guardrail = own(run.project.guardrails, name)
    return guardrail && (reason !== undefined || actionOf(guardrail) === 'block')
  }
  return blocking(run.state.guardrails.get(spanId)?.filter(stillBlocks))
}

/** The message was masked before it was stored. What takes time is left for here: its files, and the judges. */
async function check(step: Step, guard: Guard): Promise<GuardrailNote | undefined> {
  const { message, history, attachments } = step.run.state
  const masker = await guard.masker('input')
  const files = await maskedTexts(step, masker, [...history.flatMap(({ files = [] }) => files), ...attachments])
  const text = [...history.map(({ text }) => text), message, ...files].join('\n\n')
  return guard.conclude(step, { on: 'input', notes: masker.notes('input'), text })
}

/** Ends the top agent's step if its message is blocked. No agent then reads the message, and none remembers it. */
export async function guardMessage(step: Step, guard: Guard): Promise<void> {
  const { project, state, journal } = step.run
  if (state.spans.size > 0 || guardrailsOn(project, 'input').length === 0) return
  const block = blockedOnArrival(step) ?? (await check(step, guard))
  if (!block) return void (await guardAside(step, guard))
  // A start that was stored without its end would be taken up again unchecked.
  step.signal.throwIfAborted()
  const { agent, message: task } = state
  const words = blockWords(own(project.guardrails, block.guardrail))
  const identity = { agent, agentId: agentIdOf(project, agent), role: agent, instructions: [], hasContext: true }
  journal.record('agent.started', step.spanId, { ...identity, task })
  finish(step, answersInText(project, agent) ? { status: 'completed', output: words } : failed(BLOCKED, words))
}
