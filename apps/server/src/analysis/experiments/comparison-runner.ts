import { compareAttempt, fewAtOnce, type TestHost } from '@baton/engine'
import {
  addEfforts,
  BatonError,
  type Charge,
  COMPARE_CHANNEL,
  callsMade,
  type Effort,
  readJson,
  teamFigures,
  totalTokens,
  writeJson,
} from '@baton/spec'
import { withJobs } from '../../platform/database/database.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import type { ProjectHead } from '../../workspace/projects/project-service.ts'
import { NO_PRICES } from '../../workspace/settings/setting-store.ts'
import { cancelBatch, storedTestHost } from '../tests/stored-test-host.ts'
import type {
  ComparisonRequest,
  ComparisonStatus,
  Pair,
  Setup,
  StoredSide,
  TryResult,
  TrySummary,
} from './comparison-records.ts'
import { costOfCharges } from './cost-of-charges.ts'
import { earlierRecordings } from './earlier-recordings.ts'
import { planComparison } from './plan-comparison.ts'
import { replayConversation } from './replay-conversation.ts'

/** A comparison that is cut short more often is marked as interrupted. */
const MAX_RETRIES = 10

type Tried = TryResult & { efforts: Pair<Effort> }

const jobOf = ({ id, projectId }: { id: number; projectId: string }) => ({
  data: { id },
  singletonKey: String(id),
  projectId,
})

const batchOf = (id: number) => ({ channel: COMPARE_CHANNEL, id: String(id) })

/** Runs comparisons, each as a job. If its process goes, another goes on with the tries that have no result yet. */
export class ComparisonRunner {
  constructor(private readonly parts: Runtime) {}

  async start(project: ProjectHead, request: ComparisonRequest): Promise<number> {
    const { db, jobs, snapshots, settings } = this.parts
    const projectId = project.id
    const draft = await snapshots.ofDraft(project)
    const plan = await planComparison(this.parts, project, draft, request)
    const { currency } = (await settings.get('prices')) ?? NO_PRICES
    const setup: Setup = { ...plan.setup, draftHash: draft.hash, currency }
    return withJobs(db, async (tx, writer) => {
      await tx.$queryRaw`SELECT 1 FROM "Project" WHERE id = ${projectId} FOR NO KEY UPDATE`
      if ((await tx.comparison.count({ where: { projectId, status: 'running' } })) > 0) {
        throw new BatonError('tests-running', 'A comparison is running already. Wait for it, or stop it.')
      }
      const { id } = await tx.comparison.create({ data: { projectId, setupJson: writeJson(setup), status: 'running' } })
      await tx.comparisonCase.createMany({
        data: plan.cases.map((planned, position) => ({ ...planned, comparisonId: id, position })),
      })
      await jobs.send('comparisons', [jobOf({ id, projectId })], writer)
      return id
    })
  }

  async queueUnfinished(): Promise<void> {
    const { db, jobs } = this.parts
    await jobs.sendMissing('comparisons', (await db.comparison.findMany({ where: { status: 'running' } })).map(jobOf))
  }

  /** Works from any process. The one that leads the comparison finds that it can report no more. */
  async end(projectId: string, id: number, status: ComparisonStatus): Promise<void> {
    const where = { projectId, id, status: 'running' }
    const { count } = await this.parts.db.comparison.updateMany({ where, data: { status } })
    if (count > 0) await cancelBatch(this.parts, batchOf(id))
  }

  async lead(id: number, retries: number, jobSignal: AbortSignal): Promise<void> {
    const { db } = this.parts
    // Those of a process that has died.
    await cancelBatch(this.parts, batchOf(id))
    const comparison = await db.comparison.findFirst({ where: { id, status: 'running' } })
    if (!comparison) return
    const { projectId } = comparison
    if (retries > MAX_RETRIES) return this.end(projectId, id, 'interrupted')
    const { sides, reuse } = readJson<Setup>(comparison.setupJson)
    const stopped = new AbortController()
    const isRunning = async () => (await db.comparison.count({ where: { id, status: 'running' } })) > 0
    const hostOf = async ({ snapshotHash }: StoredSide): Promise<TestHost> => {
      const host = storedTestHost(this.parts, await this.parts.snapshots.get(projectId, snapshotHash), batchOf(id))
      // Once it has been stopped, the second side must not begin.
      const converse: TestHost['converse'] = () => {
        const start = host.converse()
        return async (request) => {
          if (!(await isRunning())) stopped.abort()
          stopped.signal.throwIfAborted()
          return start(request)
        }
      }
      return { ...host, converse }
    }
    const hosts: Pair<TestHost> = [await hostOf(sides[0]), await hostOf(sides[1])]
    const pending = await db.comparisonCase.findMany({
      where: { comparisonId: id, summaryJson: null },
      orderBy: { position: 'asc' },
    })

    await fewAtOnce(pending, AbortSignal.any([jobSignal, stopped.signal]), async (planned, signal) => {
      const { name, number, runId } = planned
      let tried: Tried | undefined
      if (runId) tried = await replayConversation(this.parts, hosts[1], runId, signal)
      else {
        const earlier = reuse ? await earlierRecordings(db, projectId, name, number) : undefined
        const [a, b] = await compareAttempt(hosts, planned, { signal, reuse: earlier })
        tried = {
          attempts: [a.attempt, b.attempt],
          recordings: [a.recording, b.recording],
          efforts: [a.effort, b.effort],
        }
      }
      if (!tried) return
      const { efforts: _, ...result } = tried
      const { count } = await db.comparisonCase.updateMany({
        where: { comparisonId: id, name, number, comparison: { status: 'running' } },
        data: { summaryJson: writeJson(await this.summarize(tried)), resultJson: writeJson(result) },
      })
      if (count === 0 && runId) await this.deleteReplay(result)
    })
    jobSignal.throwIfAborted()
    await this.end(projectId, id, 'completed')
  }

  /** Its customer may have been erased while it ran. */
  private async deleteReplay({ attempts: [, replay] }: TryResult): Promise<void> {
    const run = await this.parts.db.run.findUnique({ where: { id: replay.turns[0]?.runId ?? '' } })
    if (run) await this.parts.eraser.deleteConversations([run.conversationId])
  }

  private async summarize({ attempts, efforts, judged }: Tried): Promise<TrySummary> {
    const prices = (await this.parts.settings.get('prices')) ?? NO_PRICES
    const providers = await this.parts.providers.withKeys()
    const costOf = ({ charges }: Effort, isLeftOut: keyof Charge) =>
      costOfCharges(
        charges.filter((charge) => !charge[isLeftOut] && totalTokens(charge.usage) > 0),
        prices,
        providers,
      )
    const figuresOf = async (effort: Effort) => ({ ...teamFigures(effort), cost: await costOf(effort, 'isAside') })
    // The live side of a conversation was paid for when it happened.
    const paid = judged ? efforts[1] : addEfforts(efforts)
    const modelCalls = callsMade(paid)
    return {
      outcomes: [attempts[0].outcome, attempts[1].outcome],
      figures: [await figuresOf(efforts[0]), await figuresOf(efforts[1])],
      spent: { modelCalls, reusedCalls: paid.charges.length - modelCalls, cost: await costOf(paid, 'isReused') },
      simulated: attempts.some(({ simulated }) => simulated),
      judged: judged && { verdict: judged.verdict, changes: judged.changes },
    }
  }
}
