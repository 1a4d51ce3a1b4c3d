import { planAttempts, runTests } from '@baton/engine'
import { BatonError, own, readJson, type TestCase, testsInOrder, writeJson } from '@baton/spec'
import { withJobs } from '../../platform/database/database.ts'
import { jobOfRow } from '../../platform/jobs/jobs.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import { TEST } from '../../runtime/log/conversation-address.ts'
import type { ProjectHead } from '../../workspace/projects/project-service.ts'
import { fingerprintsOf } from './fingerprints.ts'
import { cancelBatch, storedTestHost } from './stored-test-host.ts'
import { teamChanges } from './team-changes.ts'
import type { SuiteModel, SuiteStatus } from './test-history.ts'

/** A suite that is cut short more often is marked as interrupted. */
const MAX_RETRIES = 3

/** Runs suites, each as a job. If its process goes, another goes on with the attempts that have no result yet. */
export class SuiteRunner {
  constructor(private readonly parts: Runtime) {}

  /** Starts tests on the draft, and returns the suite's id. */
  async start(project: ProjectHead, request: { names?: string[]; repeat: number }): Promise<number> {
    const { db, jobs, snapshots } = this.parts
    const draft = await snapshots.ofDraft(project)
    const { projectId, hash: snapshotHash, document } = draft
    const plan = planAttempts(document, request)
    const fingerprints = fingerprintsOf(document)
    const positions = new Map(testsInOrder(document).map(({ name }, position) => [name, position]))
    const changes = (await teamChanges(this.parts, draft)) ?? []
    const changedJson = writeJson(changes.flatMap(({ parts }) => parts.map(({ title, label }) => title ?? label)))
    return withJobs(db, async (tx, writer) => {
      await tx.$queryRaw`SELECT 1 FROM "Project" WHERE id = ${projectId} FOR NO KEY UPDATE`
      if ((await tx.testSuite.count({ where: { projectId, status: 'running' } })) > 0) {
        throw new BatonError('tests-running', "This project's tests are running already. Wait for them, or stop them.")
      }
      const data = { projectId, snapshotHash, revision: project.revision, repeat: request.repeat, status: 'running' }
      const { id: suiteId } = await tx.testSuite.create({ data: { ...data, changedJson } })
      await tx.testAttempt.createMany({
        data: plan.map(({ name, number }) => ({
          suiteId,
          test: name,
          number,
          position: positions.get(name),
          fingerprint: fingerprints.get(name) ?? '',
        })),
      })
      await jobs.send('suites', [jobOfRow({ id: suiteId, projectId })], writer)
      return suiteId
    })
  }

  async queueUnfinished(): Promise<void> {
    const { db, jobs } = this.parts
    await jobs.sendMissing('suites', (await db.testSuite.findMany({ where: { status: 'running' } })).map(jobOfRow))
  }

  /** Works from any process. The one that leads the suite finds that it can report no more. */
  async end(id: number, status: SuiteStatus): Promise<void> {
    await this.parts.db.testSuite.updateMany({ where: { id, status: 'running' }, data: { status } })
    await this.cancelRuns(id)
  }

  async lead(suiteId: number, retries: number, jobSignal: AbortSignal): Promise<void> {
    const { db, snapshots } = this.parts
    // Those of a process that has died.
    await this.cancelRuns(suiteId)
    if (retries > MAX_RETRIES) return this.end(suiteId, 'interrupted')
    const suite = await db.testSuite.findFirst({ where: { id: suiteId, status: 'running' } })
    if (!suite) return
    const draft = await snapshots.get(suite.projectId, suite.snapshotHash)
    const pending = await db.testAttempt.findMany({
      where: { suiteId, outcome: 'pending' },
      orderBy: [{ position: 'asc' }, { number: 'asc' }],
    })
    const plan = pending.map(({ test: name, number }) => ({
      name,
      number,
      test: own(draft.document.tests, name) as TestCase,
    }))
    const models: SuiteModel[] = readJson(suite.modelsJson)
    const stopped = new AbortController()
    await runTests(storedTestHost(this.parts, draft, { channel: TEST, id: String(suiteId) }), plan, {
      signal: AbortSignal.any([jobSignal, stopped.signal]),
      async report({ name: test, number }, attempt, { effort, recording }) {
        for (const { model: name, isAside } of effort.charges) {
          if (models.some((known) => known.name === name && known.isAside === isAside)) continue
          models.push({ name, isAside })
          const modelsJson = writeJson(models)
          // The list only grows, so a write that comes late must not shorten it.
          await db.$executeRaw`
            UPDATE "TestSuite" SET "modelsJson" = ${modelsJson}
            WHERE id = ${suiteId} AND length("modelsJson") < length(${modelsJson})`
        }
        const { count } = await db.testAttempt.updateMany({
          where: { suiteId, test, number, suite: { status: 'running' } },
          data: {
            outcome: attempt.outcome,
            simulated: attempt.simulated,
            resultJson: writeJson(attempt),
            recordingJson: writeJson(recording),
          },
        })
        if (count === 0) stopped.abort()
      },
    })
    jobSignal.throwIfAborted()
    await this.end(suiteId, 'completed')
  }

  private cancelRuns(id: number): Promise<void> {
    return cancelBatch(this.parts, { channel: TEST, id: String(id) })
  }
}
