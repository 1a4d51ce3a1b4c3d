import { makeUpValue } from '@baton/adapters'
import {
  assertSendable,
  BatonError,
  callablesOf,
  hasSideEffects,
  type Project,
  type RecordedRun,
  type TestCase,
  testFromRuns,
  toolsOfTest,
  withoutDefaults,
} from '@baton/spec'
import type { Runtime } from '../../runtime/create-runtime.ts'
import { assertOfTeam, type RunHead } from '../../runtime/log/run-store.ts'
import { readRating } from '../../runtime/log/stored-rating.ts'

const MAX_TURNS = 100

/** A better answer may well call what the bad one did not, and that must not happen for real either. */
function madeUpResults(test: TestCase, draft: Project): Record<string, unknown> {
  const writing = toolsOfTest(draft, test)
    .flatMap(callablesOf)
    .filter(({ tool }) => hasSideEffects(tool, draft))
  return Object.fromEntries(
    writing.map(({ name, tool }) => [name, tool.resultType ? makeUpValue(tool.resultType, name) : 'Done.']),
  )
}

/** Turns stored conversations into tests. It saves nothing: the editor adds the test to its draft. */
export class TestRecorder {
  constructor(private readonly parts: Runtime) {}

  /** The conversation up to this run, as a test for the current draft. */
  async record(runId: string): Promise<TestCase> {
    const { store, projects, snapshots } = this.parts
    const run = await store.head(runId)
    assertOfTeam(run)
    if (!run.endedAt)
      throw new BatonError('conversation-busy', 'This run has not ended. Save it as a test once it has.')
    const { document: draft } = await snapshots.ofDraft(await projects.head({ id: run.projectId }))
    const rating = readRating(run.rating)
    const recorded = testFromRuns([...(await this.before(run)), { ...(await store.recorded(run)), rating }], draft)
    if (rating?.rating === 'down') recorded.results = { ...madeUpResults(recorded, draft), ...recorded.results }
    assertSendable(recorded, 'conversation, with the results of its tools,')
    return withoutDefaults({ format: draft.format, name: draft.name, tests: { recorded } }).tests?.recorded ?? recorded
  }

  /** All of a conversation that agents have answered, as a test that changes nothing outside. */
  async recordConversation(projectId: string, conversationId: string): Promise<{ test: TestCase } | { fault: string }> {
    const last = await this.parts.db.run.findFirst({
      where: { projectId, conversationId, kind: 'agent', status: 'completed' },
      orderBy: { position: 'desc' },
      select: { id: true },
    })
    if (!last) return { fault: 'No agent has answered in it.' }
    try {
      return { test: { ...(await this.record(last.id)), sideEffects: 'made-up' } }
    } catch (error) {
      if (error instanceof BatonError) return { fault: error.message }
      throw error
    }
  }

  /** The answered turns with the same agent that led up to a run. A fork's conversation begins in the one it was forked from. */
  private async before(run: Pick<RunHead, 'conversationId' | 'position' | 'agent'>): Promise<RecordedRun[]> {
    const { db, store } = this.parts
    const { conversationId, position, agent } = run
    const earlier = await db.run.findMany({
      where: { conversationId, position: { lt: position }, agent, kind: 'agent', status: 'completed' },
      orderBy: { position: 'asc' },
      take: MAX_TURNS,
      include: { rating: true },
    })
    if (earlier.length === MAX_TURNS) {
      throw new BatonError(
        'too-large',
        `A saved conversation can have at most ${MAX_TURNS} turns. Save an earlier reply.`,
      )
    }
    const first = await db.run.findFirstOrThrow({ where: { conversationId }, orderBy: { position: 'asc' } })
    const fork = (await store.outline(first.id)).findLast((event) => event.type === 'run.forked')
    const original = fork && (await db.run.findUnique({ where: { id: fork.runId } }))
    const turns = original ? await this.before(original) : []
    for (const turn of earlier) turns.push({ ...(await store.recorded(turn)), rating: readRating(turn.rating) })
    return turns
  }
}
