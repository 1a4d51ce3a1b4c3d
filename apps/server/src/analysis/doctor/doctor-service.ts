import {
  diagnose,
  diagnoseRuns,
  type Finding,
  foldEvents,
  observeRun,
  type Project,
  type RunNotes,
  type Symptom,
  symptomsOf,
} from '@baton/spec'
import { LRUCache } from 'lru-cache'
import { breathe, type Db } from '../../platform/database/database.ts'
import { TEST } from '../../runtime/log/conversation-address.ts'
import { unlessTooLarge } from '../../runtime/log/read-log.ts'
import type { RunPin, RunStore } from '../../runtime/log/run-store.ts'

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
  ) {}

  /** All that the doctor has to say of a document, dismissed findings included. */
  async findings(projectId: string, document: Project): Promise<Finding[]> {
    return [...diagnoseRuns(document, await this.symptoms(projectId)), ...diagnose(document)]
  }

  async symptoms(projectId: string): Promise<Symptom[]> {
    const recent = await this.db.run.findMany({
      // Tests repeat themselves and fix their tools' results, and one suite would crowd out every real run.
      where: {
        projectId,
        kind: 'agent',
        approvers: { not: TEST },
        status: { in: ['completed', 'failed'] },
        lastSeq: { lte: MAX_EVENTS },
      },
      orderBy: { position: 'desc' },
      take: RECENT_RUNS,
      select: { id: true, projectId: true, snapshotHash: true },
    })
    const runs = []
    for (const run of recent) {
      const notes = this.notes.get(run.id) ?? (await this.read(run))
      this.notes.set(run.id, notes)
      runs.push({ id: run.id, ...notes })
      await breathe()
    }
    return symptomsOf(runs)
  }

  private async read(run: RunPin): Promise<RunNotes> {
    const recorded = await this.store.recorded(run, MAX_LOG_BYTES).catch(unlessTooLarge)
    return recorded ? observeRun(foldEvents(recorded.events), recorded.project) : NO_NOTES
  }
}
