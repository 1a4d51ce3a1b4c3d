import { maskInput } from '@baton/engine'
import {
  asideLine,
  boundedAside,
  type ConversationState,
  type NewEvent,
  type Project,
  readJson,
  usersLine,
  WITHHELD_LINE,
  writeJson,
} from '@baton/spec'
import { type Query, sql } from '../../platform/database/database.ts'

/** Older ones would hardly fit in an aside. */
const MAX_RUNS = 200

type Ending = NewEvent<'run.completed' | 'run.cancelled' | 'run.failed'>

/** A person is no way around the guardrails: what they have blocked reaches no model. The next run asks their judges. */
function userLines({ message, attachments = [], guardrails = [] }: NewEvent<'run.created'>): string[] {
  const said = [message, ...attachments.map(({ name }) => `(attached ${name})`)].filter(Boolean).join(' ')
  if (!said) return []
  return [guardrails.some(({ action }) => action === 'block') ? WITHHELD_LINE : usersLine(said)]
}

async function linesOf(project: Project, created: NewEvent<'run.created'>, ending: Ending): Promise<string[]> {
  const lines = userLines(created)
  if (ending.type !== 'run.completed') return lines
  const { escalation, operator, notice, output } = ending
  if (escalation) lines.push(asideLine('The agent asked for a person, with the summary', escalation.summary))
  if (operator)
    lines.push(
      asideLine(`${writeJson(operator.name)}, a person on the team, wrote`, await maskInput(project, output as string)),
    )
  if (notice?.code === 'joined') lines.push(`${writeJson(notice.name)} took over.`)
  if (notice?.code === 'left') lines.push(`${writeJson(notice.name)} handed the conversation back to the agent.`)
  if (notice?.code === 'nobody-came') lines.push('Nobody came in time. The user was told so, and the agent is back.')
  return lines
}

/** Leaves what was said from the run at `since` on for the agents. Hold the conversation's row, with no run at work. */
export async function keepAside(query: Query, project: Project, conversationId: string, since: string): Promise<void> {
  const runs = await query<{ first: string; last: string }>(sql`
    SELECT first."eventJson" AS first, last."eventJson" AS last FROM (
      SELECT id, position, "lastSeq" FROM "Run" WHERE "conversationId" = ${conversationId} AND position >= ${since}::bigint
      ORDER BY position DESC LIMIT ${MAX_RUNS}::int
    ) r JOIN "RunEvent" first ON first."runId" = r.id AND first.seq = 1
      JOIN "RunEvent" last ON last."runId" = r.id AND last.seq = r."lastSeq"
    ORDER BY position`)
  const [row] = await query<{ stateJson: string | null }>(
    sql`SELECT "stateJson" FROM "Conversation" WHERE id = ${conversationId}`,
  )
  const state: ConversationState = row?.stateJson ? readJson(row.stateJson) : { memos: {} }
  const lines = await Promise.all(runs.map(({ first, last }) => linesOf(project, readJson(first), readJson(last))))
  const aside = boundedAside([...(state.aside ?? []), ...lines.flat()])
  await query(
    sql`UPDATE "Conversation" SET "stateJson" = ${writeJson({ ...state, aside, isAsideJudged: undefined })} WHERE id = ${conversationId}`,
  )
}
