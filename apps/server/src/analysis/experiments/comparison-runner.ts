import { compareAttempt, fewAtOnce, type TestHost } from '@baton/engine'
import {
  addEfforts,
  BatonError,
  type Charge,
  COMPARE_CHANNEL,
  callsMade,
  type Effort,
  outageOfPair,
  readJson,
  teamFigures,
  totalTokens,
  writeJson,
} from '@baton/spec'
import { withJobs } from '../../platform/database/database.ts'
import type { ComparisonCase } from '../../platform/database/generated/client.ts'
import { jobOfRow } from '../../platform/jobs/jobs.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import { conversationsOfReplay, replayKey } from '../../runtime/privacy/replays-of.ts'
import type { ProjectHead } from '../../workspace/projects/project-service.ts'
import type { Snapshot } from '../../workspace/projects/snapshot-store.ts'
import { NO_PRICES } from '../../workspace/settings/setting-store.ts'
import { fingerprintsOf } from '../tests/fingerprints.ts'
import { cancelBatch, storedTestHost } from '../tests/stored-test-host.ts'
import type { ComparisonRequest, ComparisonStatus, Pair, Setup, TryResult, TrySummary } from './comparison-records.ts'
import { costOfCharges } from './cost-of-charges.ts'
import { earlierRecordings } from './earlier-recordings.ts'
import { planComparison } from './plan-comparison.ts'
import { replayConversation } from './replay-conversation.ts'

/** A comparison that is cut short more often is marked as interrupted. */
const MAX_RETRIES = 10

type Tried = TryResult & { efforts: Pair<Effort> }

const batchOf = (id: number | string) => ({ channel: COMPARE_CHANNEL, id: String(id) })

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
      await jobs.send('comparisons', [jobOfRow({ id, projectId })], writer)
      return id
    })
  }

  async queueUnfinished(): Promise<void> {
    const { db, jobs } = this.parts
    await jobs.sendMissing(
      'comparisons',
      (await db.comparison.findMany({ where: { status: 'running' } })).map(jobOfRow),
    )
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
    const { sides, reuse, draftHash } = readJson<Setup>(comparison.setupJson)
    const snapshotOf = (hash: string) => this.parts.snapshots.get(projectId, hash)
    const [before, after] = [await snapshotOf(sides[0].snapshotHash), await snapshotOf(sides[1].snapshotHash)]
    const fingerprints =
      reuse && fingerprintsOf({ ...before.document, tests: (await snapshotOf(draftHash)).document.tests })
    const stopped = new AbortController()
    const hostOf = (snapshot: Snapshot, key = String(id)) =>
      this.whileRunning(storedTestHost(this.parts, snapshot, batchOf(key)), id, stopped)

    async function tryTest({ name, number }: ComparisonCase, signal: AbortSignal): Promise<Tried> {
      const earlier = fingerprints
        ? await earlierRecordings(db, { projectId, name, number, fingerprint: fingerprints.get(name) ?? '' })
        : undefined
      const [a, b] = await compareAttempt([hostOf(before), hostOf(after)], { name, number }, { signal, reuse: earlier })
      return {
        attempts: [a.attempt, b.attempt],
        recordings: [a.recording, b.recording],
        efforts: [a.effort, b.effort],
      }
    }
    const pending = await db.comparisonCase.findMany({
      where: { comparisonId: id, summaryJson: null },
      orderBy: { position: 'asc' },
    })
    await fewAtOnce(pending, AbortSignal.any([jobSignal, stopped.signal]), async (planned, signal) => {
      const { runId } = planned
      if (!runId) return this.keep(planned, await tryTest(planned, signal))
      const replayed = { projectId, comparisonId: id, runId }
      try {
        const tried = await replayConversation(this.parts, hostOf(after, replayKey(replayed)), runId, signal)
        if (tried) await this.keep(planned, tried)
      } finally {
        // The live conversation may have been deleted meanwhile, and a later turn of the replay stored after that.
        const isGone = (await db.run.count({ where: { id: runId } })) === 0
        if (isGone) await this.parts.eraser.deleteConversations(await conversationsOfReplay(db, replayed))
      }
    })
    jobSignal.throwIfAborted()
    await this.end(projectId, id, 'completed')
  }

  /** A host that begins no run once the comparison has been stopped, which another process may have done. */
  private whileRunning(host: TestHost, id: number, stopped: AbortController): TestHost {
    const converse: TestHost['converse'] = () => {
      const start = host.converse()
      return async (request) => {
        if ((await this.parts.db.comparison.count({ where: { id, status: 'running' } })) === 0) stopped.abort()
        stopped.signal.throwIfAborted()
        return start(request)
      }
    }
    return { ...host, converse }
  }

  private async keep({ comparisonId, name, number }: ComparisonCase, tried: Tried): Promise<void> {
    const { efforts: _, ...result } = tried
    await this.parts.db.comparisonCase.updateMany({
      where: { comparisonId, name, number, comparison: { status: 'running' } },
      data: { summaryJson: writeJson(await this.summarize(tried)), resultJson: writeJson(result) },
    })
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
      outage: outageOfPair(attempts) ?? (judged?.isOutage && { reason: judged.reason }),
      judged: judged && { verdict: judged.verdict, changes: judged.changes },
    }
  }
}
