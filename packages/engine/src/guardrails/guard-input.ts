import {
  actionOf,
  blockWords,
  type EventFields,
  guardrailsOn,
  isEverywhere,
  type Project,
  type RunFile,
  type Said,
  withDistinctNames,
} from '@baton/spec'
import { loadSeekers, Masker, type NamedGuardrail } from './masker.ts'

type Input = Pick<EventFields['run.created'], 'message' | 'attachments' | 'history' | 'guardrails'>

const masked = async <T>(guardrails: NamedGuardrail[], value: T): Promise<T> =>
  guardrails.length > 0 ? new Masker(await loadSeekers(guardrails)).value(value) : value

/** For any other text that is stored, and that a model may read, such as a comment or a reason. */
export const maskInput = <T>(project: Project, value: T): Promise<T> => masked(guardrailsOn(project, 'input'), value)

/** For a person's reply. They may say what an agent is blocked from saying, but what is masked is to be stored nowhere. */
export const maskReply = (project: Project, text: string): Promise<string> =>
  masked(
    guardrailsOn(project, 'output').filter(([, guardrail]) => guardrail.detect || actionOf(guardrail) === 'mask'),
    text,
  )

/** For arguments that a person gives to a tool. As in a model's, only what has no place at all in a run is masked. */
export const maskArguments = <T>(project: Project, value: T): Promise<T> =>
  masked(
    guardrailsOn(project, 'input').filter(([, guardrail]) => isEverywhere(guardrail)),
    value,
  )

/** A client that keeps the history sends a blocked message again with each later one, so that exchange is left out. */
function withoutBlocked(history: Said[], guardrails: NamedGuardrail[]): Said[] {
  const refusals = guardrails.flatMap(([, guardrail]) => (actionOf(guardrail) === 'block' ? blockWords(guardrail) : []))
  const isRefusal = (said?: Said) => said?.role === 'assistant' && refusals.includes(said.text.trim())
  return history.filter((said, index) => !isRefusal(said) && !isRefusal(history[index + 1]))
}

/** A message as it may be stored, with a note of what was found. The run acts on a note that blocks. */
export async function guardInput<T extends Input>(project: Project, input: T): Promise<T & Pick<Input, 'guardrails'>> {
  const guardrails = guardrailsOn(project, 'input')
  if (guardrails.length === 0) return input
  const seekers = await loadSeekers(guardrails)
  const [now, earlier] = [new Masker(seekers), new Masker(seekers)]
  const named = new Map<string, RunFile>()
  const renamed = (masker: Masker, files?: RunFile[]) => {
    const given = files?.map((file) => ({ ...file, name: masker.fileName(file.name) }))
    const distinct = given && withDistinctNames(given, (name) => named.get(name))
    for (const file of distinct ?? []) named.set(file.name, file)
    return distinct
  }
  const history =
    input.history &&
    withoutBlocked(input.history, guardrails).map(({ role, text, files }) => ({
      role,
      text: earlier.text(text),
      files: renamed(earlier, files),
    }))
  const [message, attachments] = [now.text(input.message), renamed(now, input.attachments)]
  const notes = [...(input.guardrails ?? []), ...now.notes('input')]
  return { ...input, message, attachments, history, guardrails: notes.length > 0 ? notes : undefined }
}
