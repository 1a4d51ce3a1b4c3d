import { effectsOf, endedEarly, filesForCaller, type SessionMessage, type ShownSource } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import { inConversation } from '../../runtime/log/conversation-address.ts'
import { HAS_SOURCES } from '../../runtime/log/read-log.ts'
import type { RunService } from '../../runtime/runs/run-service.ts'
import { linksTo, shownSources } from './callers-view.ts'
import { addressOf, type Caller, showsSources } from './entrance.ts'

const SESSION_RUNS = 200

/** A log that has no event with one of these beginnings has no effects, and need not be read. */
const SIGNS_OF_EFFECTS = ['{"type":"tool.dispatched"', '{"type":"approval.decided"']

/** The ids of the runs behind these messages that ended without an answer after a side effect had begun. */
async function partlyDoneRuns(
  db: Db,
  runs: RunService,
  messages: Pick<SessionMessage, 'runId' | 'status'>[],
): Promise<Set<string>> {
  const ids = messages.flatMap(({ runId, status }) => (endedEarly(status) ? runId : []))
  const signs = { OR: SIGNS_OF_EFFECTS.map((startsWith) => ({ eventJson: { startsWith } })) }
  const suspects = await db.run.findMany({ where: { id: { in: ids }, events: { some: signs } }, select: { id: true } })
  const found = new Set<string>()
  for (const { id } of suspects) if (effectsOf((await runs.fold(id)).state).length > 0) found.add(id)
  return found
}

/** What was said in one of the caller's sessions, as the caller may see it. */
export async function sessionMessages(parts: Runtime, caller: Caller, sessionId: string): Promise<SessionMessage[]> {
  const { triggerUrl } = caller
  const { db, runs, runFiles, conversations, ratings } = parts
  const stored = await conversations.messages(inConversation(addressOf(caller, sessionId)), SESSION_RUNS)
  const partlyDone = await partlyDoneRuns(db, runs, stored)
  const made = await runFiles.returnedIn(stored.flatMap(({ role, runId }) => (role === 'assistant' ? runId : [])))
  const rated = await ratings.of(stored.map(({ runId }) => runId))
  const messages = stored.map(({ attachments, ...said }) => {
    const { runId, role, message } = said
    return {
      ...said,
      attachments: linksTo(runId, attachments, triggerUrl),
      files: role === 'user' ? undefined : linksTo(runId, filesForCaller(made.get(runId) ?? [], message), triggerUrl),
      partlyDone: partlyDone.has(runId) || undefined,
      rating: role === 'user' ? undefined : rated.get(runId),
    }
  })
  if (!showsSources(caller)) return messages
  const sourced = await db.$queryRaw<{ id: string }[]>`
      SELECT id FROM unnest(${[...new Set(messages.map(({ runId }) => runId))]}::text[]) AS run(id)
      WHERE EXISTS (SELECT FROM "RunEvent" WHERE "runId" = run.id AND ${HAS_SOURCES})`
  const sources = new Map<string, ShownSource[] | undefined>()
  for (const { id } of sourced) {
    const outline = await runs.events(id, 'outline')
    sources.set(id, shownSources(outline.map((event) => ('report' in event ? event.report : undefined))))
  }
  return messages.map((said) => (said.role === 'user' ? said : { ...said, sources: sources.get(said.runId) }))
}
