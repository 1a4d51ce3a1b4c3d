import { type CallersView, type NewEvent, readJson } from '@baton/spec'
import { type Db, sql } from '../../platform/database/database.ts'
import { signed } from '../triggers/replies/notices.ts'

const MAX_LINES = 50

const WITH_A_PERSON = 'Your message has gone to a person on our team. Write again later to get their reply.'

/**
 * What people and Baton have said since the caller's message before this run's, each with a blank line after it. These protocols let
 * a server send nothing by itself. `withLater` adds what was said after this run, up to the caller's next message.
 */
export async function peoplesWords(db: Db, view: CallersView, { withLater = false } = {}): Promise<string> {
  if (!view.hadTakeover) return ''
  const ofCaller = sql`FROM "Run" WHERE "conversationId" = own."conversationId" AND kind IN ('agent', 'person')`
  const next = sql`coalesce((SELECT min(position) ${ofCaller} AND position > own.position), r.position + 1)`
  const rows = await db.$queryRaw<{ eventJson: string }[]>`
    SELECT "eventJson" FROM "Run" own JOIN "Run" r USING ("conversationId") JOIN "RunEvent" ON "runId" = r.id AND seq = r."lastSeq"
    WHERE own.id = ${view.runId} AND r.kind IN ('operator', 'notice')
      AND r.position > coalesce((SELECT max(position) ${ofCaller} AND position < own.position), 0)
      AND r.position < ${withLater ? next : sql`own.position`}
    ORDER BY r.position DESC LIMIT ${MAX_LINES}`
  return rows.reduceRight((words, { eventJson }) => {
    const { output, operator } = readJson<NewEvent<'run.completed'> & { output: string }>(eventJson)
    return `${words}${operator ? signed(operator.name, output) : output}\n\n`
  }, '')
}

/** What follows those words. While a person has the conversation there is no answer, and an empty one would look like a fault. */
export const answerAfter = (words: string, { message = '', takeover }: CallersView): string =>
  message || (takeover && !words ? WITH_A_PERSON : '')
