import { foldEvents, observeRun, type RunNotes, type Symptom, symptomsOf } from '@baton/spec'
import { LRUCache } from 'lru-cache'
import { breathe, type Db } from '../../platform/database/database.ts'
import { TEST } from '../../runtime/log/conversation-address.ts'
import { unlessTooLarge } from '../../runtime/log/read-log.ts'
import type { RunStore } from '../../runtime/log/run-store.ts'
import type { SnapshotStore } from '../../workspace/projects/snapshot-store.ts'

const RECENT_RUNS = 50
/** A larger log is passed over, so that looking at a project never holds up the runs on its server. */
const MAX_EVENTS = 2_000
const MAX_LOG_BYTES = 4 * 1024 * 1024
const CACHED_CHARS = 16 * 1024 * 1024

const NO_NOTES: RunNotes = { message: '', observations: [] }

/** Reads a project's recent runs when somebody asks. Running does no work for it, and it stores nothing. */
export class DoctorService {
  /** The log of a run that has ended never changes, so each is read once. */
  private readonly notes = new LRUCache<string, RunNotes>({
    maxSize: CACHED_CHARS,
    sizeCalculation: ({ observations }) =>
      [...new Set(observations.map(({ basis }) => basis))].reduce(
        (chars, basis) => chars + basis.length,
        1_000 + observations.length * 200,
      ),
  })

  constructor(
    private readonly db: Db,
    private readonly store: RunStore,
    private readonly snapshots: SnapshotStore,
  ) {}

  async symptoms(projectId: string): Promise<Symptom[]> {
    const recent = await this.db.run.findMany({
      // Tests repeat themselves and fix their tools' results, and one suite would crowd out every real run.
      where: {
        projectId,
        approvers: { not: TEST },
        status: { in: ['completed', 'failed'] },
        lastSeq: { lte: MAX_EVENTS },
      },
      orderBy: { position: 'desc' },
      take: RECENT_RUNS,
      select: { id: true, snapshotHash: true },
    })
    const runs = []
    for (const { id, snapshotHash } of recent) {
      const notes = this.notes.get(id) ?? (await this.read(id, projectId, snapshotHash))
      this.notes.set(id, notes)
      runs.push({ id, ...notes })
      await breathe()
    }
    return symptomsOf(runs)
  }

  private async read(runId: string, projectId: string, snapshotHash: string): Promise<RunNotes> {
    const events = await this.store.events(runId, 0, MAX_LOG_BYTES).catch(unlessTooLarge)
    if (!events) return NO_NOTES
    const { document } = await this.snapshots.get(projectId, snapshotHash)
    return observeRun(foldEvents(events), document)
  }
}
