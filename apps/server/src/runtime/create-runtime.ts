import { RateLimiter } from '../platform/database/rate-limiter.ts'
import type { Workspace } from '../workspace/create-workspace.ts'
import { ApprovalInbox } from './approvals/approval-inbox.ts'
import { ApprovalService } from './approvals/approval-service.ts'
import { ApprovalWebhook } from './approvals/approval-webhook.ts'
import { ConversationService } from './conversations/conversation-service.ts'
import { MemoryService } from './conversations/memory-service.ts'
import { FactService } from './customers/fact-service.ts'
import { AttachmentService } from './files/attachment-service.ts'
import { conversationFiles } from './files/conversation-files.ts'
import { RunFileService } from './files/run-file-service.ts'
import { ForkService } from './forks/fork-service.ts'
import { RunBus } from './log/run-bus.ts'
import { RunStore } from './log/run-store.ts'
import { RunWriter } from './log/run-writer.ts'
import { watchSoon } from './log/watch-soon.ts'
import { Eraser } from './privacy/eraser.ts'
import { RatingService } from './ratings/rating-service.ts'
import { RetentionService } from './retention/retention-service.ts'
import { RunRetries } from './runs/run-retries.ts'
import { RunService } from './runs/run-service.ts'
import { RunStarter } from './runs/run-starter.ts'
import { ConversationDirectory } from './search/conversation-directory.ts'
import { SearchIndex } from './search/search-index.ts'
import { TakeoverInbox } from './takeovers/takeover-inbox.ts'
import { type Deliver, TakeoverService } from './takeovers/takeover-service.ts'
import { TranscriptService } from './transcripts/transcript-service.ts'
import { DailyCaps } from './worker/daily-caps.ts'
import { RunExecutor, type ToolsOfRun } from './worker/run-executor.ts'
import { RunWorker } from './worker/run-worker.ts'

export function createRuntime(
  workspace: Workspace,
  { workerSlots, maxQueuedRuns }: { workerSlots: number; maxQueuedRuns: number },
  {
    afterRuns,
    toolsOf,
    deliver,
  }: { afterRuns: ConstructorParameters<typeof RunWorker>[0]['afterRuns']; toolsOf: ToolsOfRun; deliver: Deliver },
) {
  const { database, db, jobs, access, outbound, log, settings, projects, snapshots, modelsOf, dryRunRule, toolbox } =
    workspace
  const { files } = workspace
  const bus = new RunBus(database.peers)
  const store = new RunStore(database, snapshots)
  const writer = new RunWriter(jobs, bus)
  const limiter = new RateLimiter(db)
  const caps = new DailyCaps(limiter, (projectId) => watchSoon(jobs, projectId))
  const filesOf = (conversationId: string) => conversationFiles(files, conversationId)
  const facts = new FactService(db)
  const executor = new RunExecutor({
    facts,
    store,
    bus,
    snapshots,
    values: workspace.values,
    modelsOf,
    dryRunRule,
    caps,
    toolbox,
    toolsOf,
    filesOf,
    log,
  })
  const worker = new RunWorker({ jobs, writer, executor, slots: workerSlots, afterRuns })
  const attachments = new AttachmentService({ db, files, limiter })
  const starter = new RunStarter({ database, worker, writer, attachments, maxQueuedRuns })
  const retries = new RunRetries({ store, starter })
  const runs = new RunService(store, writer, bus)
  const conversations = new ConversationService(db)
  const approvals = new ApprovalService(db, store, writer, access)
  const inbox = new ApprovalInbox(db, store, conversations)
  const searchIndex = new SearchIndex(db, snapshots)
  const directory = new ConversationDirectory(db, searchIndex)
  const takeoverInbox = new TakeoverInbox(db)

  const eraser = new Eraser({ db, files, writer, searchIndex, directory })
  return {
    ...workspace,
    bus,
    store,
    limiter,
    caps,
    worker,
    attachments,
    runFiles: new RunFileService(workspace),
    starter,
    retries,
    runs,
    conversations,
    approvals,
    inbox,
    facts,
    searchIndex,
    directory,
    transcripts: new TranscriptService(db, store),
    eraser,
    takeovers: new TakeoverService({ ...workspace, writer, bus, deliver }),
    takeoverInbox,
    ratings: new RatingService(database, store),
    forks: new ForkService({ store, writer, starter, projects, snapshots }),
    memory: new MemoryService(db, store, snapshots, files),
    webhook: new ApprovalWebhook({ db, settings, inbox, takeoverInbox, outbound }),
    retention: new RetentionService(db, settings, files, eraser),
  }
}

/** The services of this layer, and those below it. */
export type Runtime = ReturnType<typeof createRuntime>
