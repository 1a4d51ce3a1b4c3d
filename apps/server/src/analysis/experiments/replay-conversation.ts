import {
  judgePair,
  keptText,
  noAnswer,
  type RatedRun,
  recordAttempt,
  recordingModels,
  type TestHost,
} from '@baton/engine'
import {
  type Attempt,
  addEfforts,
  type Effort,
  effortOf,
  foldEvents,
  isSimulated,
  liveResults,
  outageOfRun,
  type RecordedRun,
  replayTest,
} from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import { unlessTooLarge } from '../../runtime/log/read-log.ts'
import { readRating } from '../../runtime/log/stored-rating.ts'
import { openStoredFile } from '../tests/stored-test-host.ts'
import type { Pair, TryResult } from './comparison-records.ts'

/** Each later message answers a reply that the draft has not given, so a long replay says ever less. */
const MAX_TURNS = 10
/** How many of the latest conversations are looked through. */
const MAX_LOOKED_AT = 2_000

/** The first runs of the latest conversations that began on this version. A group's chat has other people's words, and is left out. */
export function replayableRuns(db: Db, projectId: string, version: number, count: number) {
  return db.$queryRaw<{ id: string; titleJson: string }[]>`
    SELECT r.id, r."titleJson" FROM (
      SELECT id, "updatedAt" FROM "Conversation" WHERE "projectId" = ${projectId} AND side = 'live'
      ORDER BY "updatedAt" DESC LIMIT ${MAX_LOOKED_AT}
    ) c, LATERAL (SELECT * FROM "Run" WHERE "conversationId" = c.id ORDER BY position LIMIT 1) r
    WHERE r.version = ${version} AND r.kind = 'agent' AND r.status IN ('completed', 'failed')
      AND strpos((SELECT "eventJson" FROM "RunEvent" WHERE "runId" = r.id ORDER BY seq LIMIT 1), '"audience":"group"') = 0
    ORDER BY c."updatedAt" DESC LIMIT ${count}`
}

type LiveRun = RecordedRun & RatedRun & { id: string }

/** A conversation from its first run on, until a run fails, a person takes over, or another version or customer comes in. */
async function liveRunsFrom({ db, store }: Runtime, id: string): Promise<LiveRun[]> {
  const first = await db.run.findUnique({ where: { id } })
  if (!first) return []
  const rows = await db.run.findMany({
    where: { conversationId: first.conversationId },
    orderBy: { position: 'asc' },
    take: MAX_TURNS,
    include: { rating: true },
  })
  const runs: LiveRun[] = []
  for (const row of rows) {
    const isAlike = (['kind', 'agent', 'version', 'customerId'] as const).every((key) => row[key] === first[key])
    if (!isAlike || (row.status !== 'completed' && row.status !== 'failed')) break
    const recorded = await store.recorded(row).catch(unlessTooLarge)
    if (!recorded) break
    runs.push({ ...recorded, state: foldEvents(recorded.events), rating: readRating(row.rating) })
    if (row.status === 'failed') break
  }
  return runs
}

function attemptOf(runs: LiveRun[]): Attempt {
  return {
    outcome: runs.some(({ state }) => state.error) ? 'failed' : 'passed',
    simulated: runs.some(({ state }) => isSimulated(state)),
    outage: runs.map(({ state }) => outageOfRun(state)).find(Boolean),
    durationMs: runs.reduce((sum, { state }) => sum + state.workMs, 0),
    turns: runs.map(({ id, state: { message, attachments, output, error } }) => ({
      runId: id,
      message: keptText(message),
      attachments,
      reply: error ? undefined : keptText(output),
      checks: error ? [noAnswer(`The run failed. ${error.message}`)] : [],
    })),
  }
}

/** A host that also has the conversation's own files and results, and the history that its caller sent. */
const replayHost = (parts: Runtime, host: TestHost, live: LiveRun[]): TestHost => ({
  ...host,
  openFile: (pinned) => openStoredFile(parts, pinned),
  converse() {
    const start = host.converse()
    const turns = live.values()
    return ({ standIns = [], ...request }) => {
      const run = turns.next().value as LiveRun
      const history = run.state.history.map(({ role, text }) => ({ role, text }))
      return start({ ...request, history, standIns: [...liveResults(run, host.project), ...standIns] })
    }
  },
})

/** Sends a live conversation's messages to the host's document, and has the two judged. Undefined if it has been deleted. */
export async function replayConversation(
  parts: Runtime,
  host: TestHost,
  firstRunId: string,
  signal: AbortSignal,
): Promise<(TryResult & { efforts: Pair<Effort> }) | undefined> {
  const live = await liveRunsFrom(parts, firstRunId)
  const last = live.at(-1)
  if (!last) return undefined
  const planned = { name: firstRunId, test: replayTest([...live.slice(0, -1), last], host.project), number: 1 }
  const { attempt, recording, effort } = await recordAttempt(replayHost(parts, host, live), planned, { signal })

  const replayed: RatedRun[] = []
  for (const { id = '' } of recording.runs) replayed.push({ state: foldEvents(await parts.store.events(id)) })
  const { resolveModel, charges } = recordingModels(host.resolveModel, [])
  const judged = await judgePair({ project: host.project, resolveModel }, [live, replayed], signal)
  return {
    attempts: [attemptOf(live), attempt],
    efforts: [addEfforts(live.map(({ events }) => effortOf(events))), addEfforts([effort, { ms: 0, charges }])],
    judged,
  }
}
