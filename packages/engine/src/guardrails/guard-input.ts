import { actionOf, blockWords, type EventFields, guardrailsOn, type Project, type Said } from '@baton/spec'
import { loadSeekers, Masker } from './masker.ts'

type Input = Pick<EventFields['run.created'], 'message' | 'guardrails'> & { history?: Pick<Said, 'role' | 'text'>[] }

/** For any other text of a customer's that is stored, such as a comment. */
export async function maskInput<T>(project: Project, value: T): Promise<T> {
  const guardrails = guardrailsOn(project, 'input')
  return guardrails.length > 0 ? new Masker(await loadSeekers(guardrails)).value(value) : value
}

/** For a person's reply. They may say what an agent is blocked from saying, but what is masked is to be stored nowhere. */
export async function maskReply(project: Project, text: string): Promise<string> {
  const masking = guardrailsOn(project, 'output').filter(([, one]) => one.detect || actionOf(one) === 'mask')
  return masking.length > 0 ? new Masker(await loadSeekers(masking)).text(text) : text
}

/**
 * A message as it may be stored, with a note of what was found. The run acts on a note that blocks.
 * A client that keeps the history sends a blocked message again with each later one, so that exchange is left out.
 */
export async function guardInput<T extends Input>(project: Project, input: T): Promise<T & Pick<Input, 'guardrails'>> {
  const guardrails = guardrailsOn(project, 'input')
  if (guardrails.length === 0) return input
  const seekers = await loadSeekers(guardrails)
  const [now, earlier] = [new Masker(seekers), new Masker(seekers)]
  const message = now.text(input.message)
  const refusals = new Set(guardrails.map(([, guardrail]) => blockWords(guardrail)))
  const isRefusal = (said?: Pick<Said, 'role' | 'text'>) => said?.role === 'assistant' && refusals.has(said.text.trim())
  const history = input.history
    ?.filter((said, index, all) => !isRefusal(said) && !isRefusal(all[index + 1]))
    .map((said) => ({ ...said, text: earlier.text(said.text) }))
  const notes = [...(input.guardrails ?? []), ...now.notes('input')]
  return { ...input, message, history, guardrails: notes.length > 0 ? notes : undefined }
}
