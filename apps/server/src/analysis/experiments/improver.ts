import { trialTools } from '@baton/adapters'
import {
  closeSearch,
  type ImproveHost,
  improve,
  newSearch,
  reportSearch,
  type Search,
  type SearchReport,
  type SearchRequest,
} from '@baton/engine'
import { BatonError, type Charge, readJson, TRIAL_CHANNEL, writeJson } from '@baton/spec'
import { SEARCH_STOPPED, withEdits } from '@baton/spec/building'
import type { Actor } from '../../access/actor.ts'
import { withJobs } from '../../platform/database/database.ts'
import type { Improvement } from '../../platform/database/generated/client.ts'
import { jobOfRow } from '../../platform/jobs/jobs.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import type { Snapshot } from '../../workspace/projects/snapshot-store.ts'
import { NO_PRICES } from '../../workspace/settings/setting-store.ts'
import type { Proposals } from '../copilot/proposals.ts'
import { storedTestHost } from '../tests/stored-test-host.ts'
import { costOfCharges } from './cost-of-charges.ts'
import { describeSaving } from './describe-saving.ts'
import { estimateCalls } from './estimate-calls.ts'

/** Of a project's searches, only the latest are kept. */
const KEPT = 10
const MAX_RETRIES = 20
/** How soon a search that waits for a model finds that it was stopped. */
const WATCH_MS = 1_000

const AT_WORK = { status: { in: ['running', 'stopping'] } }

type StoredReport = Omit<SearchReport, 'result'> & {
  result: Omit<NonNullable<SearchReport['result']>, 'charges'> | undefined
  failure?: string
}

/** Runs Improve's searches, each as a job. If its process goes, another goes on from the last step that was saved. */
export class Improver {
  constructor(private readonly parts: Runtime & { proposals: Proposals }) {}

  /** What a case and a call take, for the budget field. */
  async estimate(projectId: string) {
    const { db, projects } = this.parts
    const tests = Object.values((await projects.get({ id: projectId })).document.tests ?? {})
    const { callsPerCase, sample } = await estimateCalls(db, projectId, tests)
    const { currency, price } = await this.prices()
    const cost = sample.length > 0 ? await price(sample) : null
    return { callsPerCase, currency, costPerCall: cost === null ? null : cost / sample.length }
  }

  /** The newest first. */
  async list(projectId: string) {
    const rows = await this.parts.db.improvement.findMany({
      where: { projectId },
      orderBy: { id: 'desc' },
      omit: { searchJson: true },
    })
    return rows.map(({ id, status, spent, createdAt, reportJson }) => ({
      ...readJson<StoredReport>(reportJson),
      id,
      spent,
      isStopping: status === 'stopping',
      createdAt: createdAt.toISOString(),
    }))
  }

  /** Starts a search on the draft, and returns its id. */
  async start(projectId: string, request: SearchRequest): Promise<number> {
    const { db, jobs, snapshots, projects } = this.parts
    const { hash: snapshotHash, document } = await snapshots.ofDraft(await projects.head({ id: projectId }))
    const search = newSearch(document, request)
    return withJobs(db, async (tx, writer) => {
      await tx.$queryRaw`SELECT 1 FROM "Project" WHERE id = ${projectId} FOR NO KEY UPDATE`
      if ((await tx.improvement.count({ where: { projectId, ...AT_WORK } })) > 0) {
        throw new BatonError('improve-running', 'Improve is at work on this project already. Wait for it, or stop it.')
      }
      const texts = { searchJson: writeJson(search), reportJson: writeJson(reportSearch(document, search)) }
      const { id } = await tx.improvement.create({
        data: { projectId, snapshotHash, status: 'running', budget: search.budget, ...texts },
      })
      const old = await tx.improvement.findMany({ where: { projectId }, orderBy: { id: 'desc' }, skip: KEPT })
      await tx.improvement.deleteMany({ where: { id: { in: old.map((row) => row.id) } } })
      await jobs.send('improvements', [jobOfRow({ id, projectId })], writer)
      return id
    })
  }

  /** Works from any process. Unless `now`, the best so far is still judged. */
  async stop(projectId: string, id: number, now: boolean): Promise<void> {
    const { db } = this.parts
    const where = { id, projectId, ...AT_WORK }
    await db.improvement.updateMany({ where, data: { status: 'stopping' } })
    const row = now && (await db.improvement.findFirst({ where }))
    if (row) await this.breakOff(row, SEARCH_STOPPED)
  }

  /** Makes a search's result the person's proposal. It begins from the search's own draft, so later edits are merged. */
  async propose(projectId: string, id: number, { id: ownerId }: Actor): Promise<void> {
    const { db, snapshots, proposals } = this.parts
    const row = await db.improvement.findFirst({ where: { id, projectId } })
    const result = row && readJson<StoredReport>(row.reportJson).result
    if (!row || !result?.isOffered) throw new BatonError('nothing-offered', 'This search has no change to offer.')
    const { document } = await snapshots.get(projectId, row.snapshotHash)
    await proposals.offer(projectId, ownerId, document, withEdits(document, result.edits), result.summary)
  }

  async queueUnfinished(): Promise<void> {
    const { db, jobs } = this.parts
    const rows = await db.improvement.findMany({ where: AT_WORK, select: { id: true, projectId: true } })
    await jobs.sendMissing('improvements', rows.map(jobOfRow))
  }

  async lead(id: number, retries: number, jobSignal: AbortSignal): Promise<void> {
    const { db, snapshots } = this.parts
    const row = await db.improvement.findFirst({ where: { id, ...AT_WORK } })
    if (!row?.searchJson) return
    if (retries > MAX_RETRIES) return this.breakOff(row, undefined, 'Baton was interrupted too often to go on.')
    const snapshot = await snapshots.get(row.projectId, row.snapshotHash)
    const search = { ...readJson<Search>(row.searchJson), spent: row.spent }

    const [wrapUp, ended] = [new AbortController(), new AbortController()]
    async function heed(): Promise<void> {
      const now = await db.improvement.findFirst({ where: { id, ...AT_WORK }, select: { status: true } })
      if (!now) ended.abort()
      if (now?.status === 'stopping') wrapUp.abort()
    }
    const watch = setInterval(() => heed().catch(() => {}), WATCH_MS)
    try {
      await heed()
      const signals = { signal: AbortSignal.any([jobSignal, ended.signal]), wrapUp: wrapUp.signal }
      await improve(await this.hostOf(row, snapshot, heed), search, signals)
    } catch (error) {
      jobSignal.throwIfAborted()
      if (ended.signal.aborted) return
      if (!(error instanceof BatonError)) throw error
      await this.breakOff({ ...row, searchJson: writeJson(search) }, undefined, error.message)
    } finally {
      clearInterval(watch)
    }
  }

  /** Its cases run in this process and are not stored, so that every model call passes its count. */
  private async hostOf(
    { id, budget }: Improvement,
    snapshot: Snapshot,
    heed: () => Promise<void>,
  ): Promise<ImproveHost> {
    const { db, values, toolbox } = this.parts
    const { projectId } = snapshot
    const { resolveModel, openFile } = storedTestHost(this.parts, snapshot, { channel: TRIAL_CHANNEL, id: String(id) })
    const draft = await values.fill(snapshot.document)
    return {
      project: draft,
      resolveModel,
      openFile,
      toolsFor: (project) => trialTools(toolbox.toolsFor({ project, projectId, draft: true }), project, draft),
      async pay() {
        // The row decides, since a process that has lost the job may not know it yet.
        const where = { id, spent: { lt: budget }, ...AT_WORK }
        const { count } = await db.improvement.updateMany({ where, data: { spent: { increment: 1 } } })
        await heed()
        if (count === 0) throw new Error('This search may make no more model calls.')
      },
      save: (search) => this.save(id, snapshot, search),
    }
  }

  private async breakOff(row: Improvement, ending: string | undefined, failure?: string): Promise<void> {
    const search = readJson<Search>(row.searchJson ?? '')
    closeSearch(search, search.ending ?? ending)
    await this.save(row.id, await this.parts.snapshots.get(row.projectId, row.snapshotHash), search, failure)
  }

  private async save(id: number, { document }: Snapshot, search: Search, failure?: string): Promise<void> {
    const [report, searchJson] = [reportSearch(document, search), writeJson(search)]
    const { result, cheaper } = report
    if (cheaper && result?.isOffered && result.charges) {
      const { price } = await this.prices()
      const costs = { before: await price(result.charges.before), after: await price(result.charges.after) }
      result.summary += ` ${describeSaving(cheaper, result.charges, costs)}`
    }
    const stored = { ...report, failure, result: result && !failure ? { ...result, charges: undefined } : undefined }
    await this.parts.db.improvement.updateMany({
      where: { id, ...AT_WORK },
      data: { reportJson: writeJson(stored), ...(result ? { status: 'ended', searchJson: null } : { searchJson }) },
    })
  }

  private async prices() {
    const { settings, providers } = this.parts
    const [prices = NO_PRICES, addresses] = await Promise.all([settings.get('prices'), providers.withKeys()])
    return { currency: prices.currency, price: (charges: Charge[]) => costOfCharges(charges, prices, addresses) }
  }
}
