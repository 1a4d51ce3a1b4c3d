import { createModelResolvers, type OutboundClient, Toolbox } from '@baton/adapters'
import type { Logger } from 'pino'
import type { Access } from '../../access/access.ts'
import { DoctorService } from '../../analysis/doctor/doctor-service.ts'
import { InsightService } from '../../analysis/insights/insight-service.ts'
import { RunTallier } from '../../analysis/insights/run-tallier.ts'
import { TraceExporter } from '../../analysis/telemetry/trace-exporter.ts'
import { SuiteRunner } from '../../analysis/tests/suite-runner.ts'
import { TestHistory } from '../../analysis/tests/test-history.ts'
import { TestRecorder } from '../../analysis/tests/test-recorder.ts'
import { CallerIdentities } from '../../ingress/gate/caller-identities.ts'
import { CallerLimits } from '../../ingress/gate/caller-limits.ts'
import { CallerRuns } from '../../ingress/gate/caller-runs.ts'
import { Gate } from '../../ingress/gate/gate.ts'
import { VisitorTokens } from '../../ingress/gate/visitor-tokens.ts'
import { Intake } from '../../ingress/triggers/intake.ts'
import { Outbox } from '../../ingress/triggers/replies/outbox.ts'
import { Scheduler } from '../../ingress/triggers/schedule/scheduler.ts'
import { TriggerStore } from '../../ingress/triggers/trigger-store.ts'
import type { Database } from '../../platform/database/database.ts'
import { RateLimiter } from '../../platform/database/rate-limiter.ts'
import type { Jobs } from '../../platform/jobs/jobs.ts'
import { Locks } from '../../platform/jobs/locks.ts'
import type { SecretBox } from '../../platform/secret-box/secret-box.ts'
import { ApprovalInbox } from '../../runtime/approvals/approval-inbox.ts'
import { ApprovalService } from '../../runtime/approvals/approval-service.ts'
import { ApprovalWebhook } from '../../runtime/approvals/approval-webhook.ts'
import { ConversationService } from '../../runtime/conversations/conversation-service.ts'
import { MemoryService } from '../../runtime/conversations/memory-service.ts'
import { ForkService } from '../../runtime/forks/fork-service.ts'
import { RunBus } from '../../runtime/log/run-bus.ts'
import { RunStore } from '../../runtime/log/run-store.ts'
import { RunWriter } from '../../runtime/log/run-writer.ts'
import { RetentionService } from '../../runtime/retention/retention-service.ts'
import { RunRetries } from '../../runtime/runs/run-retries.ts'
import { RunService } from '../../runtime/runs/run-service.ts'
import { RunStarter } from '../../runtime/runs/run-starter.ts'
import { DailyCaps } from '../../runtime/worker/daily-caps.ts'
import { RunExecutor } from '../../runtime/worker/run-executor.ts'
import { RunWorker } from '../../runtime/worker/run-worker.ts'
import { FileOwners } from '../../workspace/grants/file-owners.ts'
import { Grants } from '../../workspace/grants/grants.ts'
import { ProjectLimits } from '../../workspace/grants/project-limits.ts'
import { Readiness } from '../../workspace/grants/readiness.ts'
import { createKnowledge } from '../../workspace/knowledge/knowledge-service.ts'
import { LibraryService } from '../../workspace/library/library-service.ts'
import { StoredTokens } from '../../workspace/oauth/stored-tokens.ts'
import { ProjectService } from '../../workspace/projects/project-service.ts'
import { SnapshotStore } from '../../workspace/projects/snapshot-store.ts'
import { templateFiles } from '../../workspace/projects/templates.ts'
import { ProviderService } from '../../workspace/providers/provider-service.ts'
import { SecretService } from '../../workspace/secrets/secret-service.ts'
import { SettingStore } from '../../workspace/settings/setting-store.ts'
import { DryRunRule } from '../../workspace/versions/dry-run-rule.ts'
import { VersionService } from '../../workspace/versions/version-service.ts'
import type { EnvironmentSettings } from './environment-settings.ts'

interface Resources {
  database: Database
  jobs: Jobs
  box: SecretBox
  outbound: OutboundClient
  access: Access
  isLocalMode(): boolean
  environment: EnvironmentSettings
  log: Logger
}

/** Wires up the services that tRPC, the REST routes and the worker share. */
export function createServices({ database, jobs, box, outbound, access, isLocalMode, environment, log }: Resources) {
  const { db, peers } = database
  const settings = new SettingStore(db, box)
  const providers = new ProviderService(db, box, settings, environment.provider, peers)
  const secrets = new SecretService(db, box, access)
  const { stdioServers } = environment
  const projectLimits = new ProjectLimits(db, peers)
  const grants = new Grants({ db, secrets, providers, limits: projectLimits, stdioServers, templateFiles, isLocalMode })
  const resolverOver = createModelResolvers(outbound)
  const modelsOf = (projectId: string) =>
    resolverOver({ providers: () => grants.providersOf(projectId), fallbacks: () => grants.fallbacksOf(projectId) })
  const locks = new Locks(jobs)
  const tokens = new StoredTokens(db, box, locks)
  const queueIngestions = (ids: number[], projectId?: string) =>
    jobs.send(
      'ingestions',
      ids.map((id) => ({ data: { id }, singletonKey: String(id), projectId })),
    )
  const { files, knowledge, ingester } = createKnowledge({
    db,
    outbound,
    providers: () => providers.withKeys(),
    grants,
    atHand: templateFiles,
    queue: queueIngestions,
  })
  const toolbox = new Toolbox({
    outbound,
    secrets: (projectId) => grants.secretsOf(projectId),
    howToAddSecret: () =>
      isLocalMode() ? 'Add it in Settings.' : 'Add it, or ask its owner or an admin to give it to this project.',
    tokens,
    knowledge,
    stdioServers: (projectId) => grants.stdioServersOf(projectId),
  })
  const fileOwners = new FileOwners(db)
  const readiness = new Readiness({ grants, files, isLocalMode })

  const projects = new ProjectService(db, database.query, async ({ projectId, by, before, document }) => {
    if (by) await fileOwners.giveNewlyPinned(by, projectId, before, document)
    await knowledge.prepare(document, projectId)
  })
  const snapshots = new SnapshotStore(db)
  const testHistory = new TestHistory(db)
  const hasProvider = async (projectId: string) => (await grants.providersOf(projectId)).length > 0
  const versions = new VersionService(db, snapshots, testHistory, hasProvider, readiness)
  const dryRunRule = new DryRunRule({ db, snapshots, hasProvider, isLocalMode })

  const bus = new RunBus(peers)
  const store = new RunStore(database, snapshots)
  const writer = new RunWriter(jobs, bus)
  const outbox = new Outbox(jobs)
  const limiter = new RateLimiter(db)
  const caps = new DailyCaps(limiter)
  const executor = new RunExecutor({ store, bus, snapshots, modelsOf, dryRunRule, caps, toolbox, log })
  const worker = new RunWorker({
    jobs,
    writer,
    executor,
    slots: environment.workerSlots,
    async afterRuns(tx, runIds) {
      // In a second, so that the runs which end meanwhile share it.
      await jobs.send('tallies', [{ data: {}, startAfter: 1 }], tx)
      await outbox.queueOwed(tx, runIds)
    },
  })
  const starter = new RunStarter({ database, worker, maxQueuedRuns: environment.maxQueuedRuns })
  const retries = new RunRetries({ store, starter, snapshots })
  const runs = new RunService(store, writer, bus)
  const conversations = new ConversationService(db)
  const approvals = new ApprovalService(db, store, writer, access)
  const inbox = new ApprovalInbox(db, store, conversations)

  const limits = new CallerLimits(limiter, environment.messagesPerMinute)
  const visitors = new VisitorTokens(box)
  const { trustedProxies } = environment
  const identities = new CallerIdentities({ grants, access, visitors, trustedProxies })
  const triggerStore = new TriggerStore(db, locks)

  return {
    db,
    access,
    bus,
    outbound,
    settings,
    providers,
    modelsOf,
    grants,
    projectLimits,
    fileOwners,
    readiness,
    secrets,
    tokens,
    stdioServers,
    metricsToken: environment.metricsToken,
    files,
    knowledge,
    ingester,
    queueIngestions,
    jobs,
    locks,
    toolbox,
    projects,
    snapshots,
    versions,
    dryRunRule,
    starter,
    runs,
    conversations,
    approvals,
    inbox,
    doctor: new DoctorService(db, store, snapshots),
    retries,
    caps,
    forks: new ForkService({ store, writer, starter, projects, snapshots }),
    suites: new SuiteRunner({ db, jobs, snapshots, starter, runs, approvals, modelsOf }),
    testHistory,
    testRecorder: new TestRecorder({ db, store, projects, snapshots }),
    library: new LibraryService(db),
    memory: new MemoryService(db, store, snapshots),
    webhook: new ApprovalWebhook({ db, settings, inbox, outbound }),
    insights: new InsightService(db, settings, providers),
    tallier: new RunTallier(db),
    traces: environment.telemetry && new TraceExporter({ db, runs, snapshots, providers }, environment.telemetry),
    retention: new RetentionService(db, settings),
    limiter,
    gate: new Gate({ projects, versions, access, identities, limits }),
    callerRuns: new CallerRuns({ db, conversations, starter, retries, runs, approvals, store, limits, caps }),
    triggerStore,
    outbox,
    intake: new Intake({ starter, limits, caps, outbox, triggerStore }),
    scheduler: new Scheduler({ db, settings, snapshots, starter }),
    worker,
  }
}

export type Services = ReturnType<typeof createServices>
