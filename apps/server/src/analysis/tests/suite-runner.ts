import { randomUUID } from 'node:crypto'
import { type PlannedAttempt, planAttempts, type ResolveModel, runTests, type TestHost } from '@baton/engine'
import { BatonError, hasEnded, writeJson } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import type { ApprovalService } from '../../runtime/approvals/approval-service.ts'
import { TEST } from '../../runtime/log/test-channel.ts'
import type { RunService } from '../../runtime/runs/run-service.ts'
import type { RunStarter } from '../../runtime/runs/run-starter.ts'
import type { ProjectHead } from '../../workspace/projects/project-service.ts'
import type { Snapshot, SnapshotStore } from '../../workspace/projects/snapshot-store.ts'
import { fingerprintsOf } from './fingerprints.ts'

export type SuiteStatus = 'running' | 'completed' | 'stopped' | 'interrupted'

/** A suite whose process has been silent for this long has lost it. */
const LEASE_MS = 30_000

/**
 * Runs suites. Their runs are durable, but the process that starts a suite leads it from turn to turn: if that process
 * goes, the suite is interrupted and keeps the results that it has.
 */
export class SuiteRunner {
  private readonly led = new Map<number, { stop: AbortController; done: Promise<void> }>()
  private fault: unknown

  constructor(
    private readonly parts: {
      db: Db
      snapshots: SnapshotStore
      starter: RunStarter
      runs: RunService
      approvals: ApprovalService
      modelsOf(projectId: string): ResolveModel
    },
  ) {}

  /** Starts tests on the draft, and returns the suite's id. */
  async start(project: ProjectHead, request: { names?: string[]; repeat: number }): Promise<number> {
    const { db, snapshots } = this.parts
    const draft = await snapshots.ofDraft(project)
    const { projectId, hash: snapshotHash, document } = draft
    const plan = planAttempts(document, request)
    const fingerprints = fingerprintsOf(document)
    const id = await db.$transaction(async (tx) => {
      await tx.$queryRaw`SELECT 1 FROM "Project" WHERE id = ${projectId} FOR NO KEY UPDATE`
      if ((await tx.testSuite.count({ where: { projectId, status: 'running' } })) > 0) {
        throw new BatonError('tests-running', "This project's tests are running already. Wait for them, or stop them.")
      }
      const { id: suiteId } = await tx.testSuite.create({
        data: {
          projectId,
          snapshotHash,
          revision: project.revision,
          repeat: request.repeat,
          status: 'running',
          aliveAt: new Date(),
        },
      })
      await tx.testAttempt.createMany({
        data: plan.map(({ name, number }) => ({
          suiteId,
          test: name,
          number,
          fingerprint: fingerprints.get(name) ?? '',
        })),
      })
      return suiteId
    })
    const stop = new AbortController()
    const done = this.lead(id, draft, plan, stop.signal)
      .catch((error) => {
        this.fault = error
      })
      .finally(() => this.led.delete(id))
    this.led.set(id, { stop, done })
    return id
  }

  /** Works from any process. */
  async stop(id: number): Promise<void> {
    const led = this.led.get(id)
    led?.stop.abort('stopped')
    await (led?.done ?? this.end(id, 'stopped'))
  }

  /**
   * Renews this process's suites, lets go of those that were ended elsewhere, and ends those that nobody leads.
   * Rejects with the fault that has interrupted a suite since the last time, so that it gets into the log.
   */
  async watch(): Promise<void> {
    const { db } = this.parts
    for (const [id, { stop }] of [...this.led]) {
      const { count } = await db.testSuite.updateMany({
        where: { id, status: 'running' },
        data: { aliveAt: new Date() },
      })
      if (count === 0) stop.abort('stopped')
    }
    const where = { status: 'running', aliveAt: { lt: new Date(Date.now() - LEASE_MS) } }
    for (const { id } of await db.testSuite.findMany({ where })) await this.end(id, 'interrupted')
    const { fault } = this
    this.fault = undefined
    if (fault) throw fault
  }

  async close(): Promise<void> {
    const led = [...this.led.values()]
    for (const { stop } of led) stop.abort('interrupted')
    await Promise.all(led.map(({ done }) => done))
  }

  private async lead(suiteId: number, draft: Snapshot, plan: PlannedAttempt[], signal: AbortSignal): Promise<void> {
    let status: SuiteStatus = 'interrupted'
    try {
      await runTests(this.hostOf(suiteId, draft), plan, {
        signal,
        report: ({ name: test, number }, attempt) =>
          this.parts.db.testAttempt.updateMany({
            where: { suiteId, test, number, suite: { status: 'running' } },
            data: { outcome: attempt.outcome, simulated: attempt.simulated, resultJson: writeJson(attempt) },
          }),
      })
      status = signal.aborted ? signal.reason : 'completed'
    } finally {
      await this.end(suiteId, status)
    }
  }

  private async end(id: number, status: SuiteStatus): Promise<void> {
    const { db, runs } = this.parts
    await db.testSuite.updateMany({ where: { id, status: 'running' }, data: { status } })
    const conversation = { channel: TEST, keyJson: { startsWith: `"${id}/` } }
    for (const run of await db.run.findMany({ where: { endedAt: null, conversation }, select: { id: true } })) {
      await runs.cancel(run.id)
    }
  }

  private hostOf(suiteId: number, draft: Snapshot): TestHost {
    const { starter, runs, approvals, modelsOf } = this.parts
    return {
      project: draft.document,
      resolveModel: modelsOf(draft.projectId),
      converse() {
        const conversationId = `${suiteId}/${randomUUID()}`
        return async (request) => {
          const id = await starter.start(draft, { ...request, conversationId, channel: TEST, approvers: TEST })
          return {
            id,
            async settle(signal) {
              for (;;) {
                // A signal of its own for each wait, so that listeners do not pile up on the suite's.
                const { state } = await runs.settle(id, AbortSignal.any([signal]))
                if (signal.aborted || state.status === 'waiting' || hasEnded(state.status)) return state
              }
            },
            decide: (approvalId, decision) => approvals.decide(approvalId, decision),
            cancel: () => runs.cancel(id),
          }
        }
      },
    }
  }
}
