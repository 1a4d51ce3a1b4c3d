import { createModelResolvers, type OutboundClient, Toolbox } from '@baton/adapters'
import type { Logger } from 'pino'
import type { Database } from './db/database.ts'
import type { EnvironmentSettings } from './environment-settings.ts'
import type { Access } from './features/accounts/access.ts'
import { ApprovalInbox } from './features/approvals/approval-inbox.ts'
import { ApprovalService } from './features/approvals/approval-service.ts'
import { ApprovalWebhook } from './features/approvals/approval-webhook.ts'
import { ConversationService } from './features/conversations/conversation-service.ts'
import { MemoryService } from './features/conversations/memory-service.ts'
import { DoctorService } from './features/doctor/doctor-service.ts'
import { ForkService } from './features/forks/fork-service.ts'
import { FileOwners } from './features/grants/file-owners.ts'
import { Grants } from './features/grants/grants.ts'
import { ProjectLimits } from './features/grants/project-limits.ts'
import { Readiness } from './features/grants/readiness.ts'
import { InsightService } from './features/insights/insight-service.ts'
import { RunTallier } from './features/insights/run-tallier.ts'
import { createKnowledge } from './features/knowledge/create-knowledge.ts'
import { LibraryService } from './features/library/library-service.ts'
import { StoredTokens } from './features/oauth/stored-tokens.ts'
import { ProjectService } from './features/projects/project-service.ts'
import { templateFiles } from './features/projects/templates.ts'
import { ProviderService } from './features/providers/provider-service.ts'
import { CallerIdentities } from './features/published/caller-identities.ts'
import { CallerLimits } from './features/published/caller-limits.ts'
import { CallerRuns } from './features/published/caller-runs.ts'
import { DailyCaps } from './features/published/daily-caps.ts'
import { Gate } from './features/published/gate.ts'
import { VisitorTokens } from './features/published/visitor-tokens.ts'
import { RetentionService } from './features/retention/retention-service.ts'
import { RunBus } from './features/runs/run-bus.ts'
import { RunExecutor } from './features/runs/run-executor.ts'
import type { RunQueue } from './features/runs/run-queue.ts'
import { RunRetries } from './features/runs/run-retries.ts'
import { RunService } from './features/runs/run-service.ts'
import { RunStarter } from './features/runs/run-starter.ts'
import { RunStore } from './features/runs/run-store.ts'
import { RunWorker } from './features/runs/run-worker.ts'
import type { SecretBox } from './features/secrets/secret-box.ts'
import { SecretService } from './features/secrets/secret-service.ts'
import { SettingStore } from './features/settings/setting-store.ts'
import { TraceExporter } from './features/telemetry/trace-exporter.ts'
import { SuiteRunner } from './features/tests/suite-runner.ts'
import { TestHistory } from './features/tests/test-history.ts'
import { TestRecorder } from './features/tests/test-recorder.ts'
import { Intake } from './features/triggers/intake.ts'
import { Outbox } from './features/triggers/replies/outbox.ts'
import { Scheduler } from './features/triggers/schedule/scheduler.ts'
import { TriggerStore } from './features/triggers/trigger-store.ts'
import { DryRunRule } from './features/versions/dry-run-rule.ts'
import { SnapshotStore } from './features/versions/snapshot-store.ts'
import { VersionService } from './features/versions/version-service.ts'

interface Resources {
  database: Database
  queue: RunQueue
  box: SecretBox
  outbound: OutboundClient
  access: Access
  isLocalMode(): boolean
  environment: EnvironmentSettings
  log: Logger
}

/** Wires up the services that tRPC, the REST routes and the worker share. */
export function createServices({ database, queue, box, outbound, access, isLocalMode, environment, log }: Resources) {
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
  const tokens = new StoredTokens(db, box)
  const { files, knowledge, ingester } = createKnowledge({
    db,
    outbound,
    providers: () => providers.withKeys(),
    grants,
    atHand: templateFiles,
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

  const projects = new ProjectService(db, async ({ projectId, by, before, document }) => {
    if (by) await fileOwners.giveNewlyPinned(by, projectId, before, document)
    await knowledge.prepare(document, projectId)
  })
  const snapshots = new SnapshotStore(db)
  const testHistory = new TestHistory(db)
  const hasProvider = async (projectId: string) => (await grants.providersOf(projectId)).length > 0
  const versions = new VersionService(db, snapshots, testHistory, hasProvider, readiness)
  const dryRunRule = new DryRunRule({ db, snapshots, hasProvider, isLocalMode })

  const bus = new RunBus(peers)
  const store = new RunStore(database, bus)
  const caps = new DailyCaps(database.query)
  const executor = new RunExecutor({ store, bus, snapshots, modelsOf, dryRunRule, caps, toolbox })
  const worker = new RunWorker({ queue, bus, executor, log })
  const starter = new RunStarter({ db, store, worker, maxQueuedRuns: environment.maxQueuedRuns })
  const retries = new RunRetries({ store, starter, snapshots })
  const runs = new RunService(db, store, bus)
  const conversations = new ConversationService(db)
  const approvals = new ApprovalService(db, store, access)
  const inbox = new ApprovalInbox(db, store, conversations)

  const limits = new CallerLimits(db, environment.messagesPerMinute)
  const visitors = new VisitorTokens(box)
  const { trustedProxies } = environment
  const identities = new CallerIdentities({ grants, access, visitors, trustedProxies })
  const triggerStore = new TriggerStore(db)
  const outbox = new Outbox(db)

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
    forks: new ForkService({ store, starter, projects, snapshots }),
    suites: new SuiteRunner({ db, snapshots, starter, runs, approvals, modelsOf }),
    testHistory,
    testRecorder: new TestRecorder({ db, store, projects, snapshots }),
    library: new LibraryService(db),
    memory: new MemoryService(db, store, snapshots),
    webhook: new ApprovalWebhook({ db, settings, inbox, outbound }),
    insights: new InsightService(db, settings, providers),
    tallier: new RunTallier(db),
    traces: environment.telemetry && new TraceExporter({ db, runs, snapshots, providers }, environment.telemetry),
    retention: new RetentionService(db, settings),
    limits,
    gate: new Gate({ projects, versions, access, identities, limits }),
    callerRuns: new CallerRuns({ db, conversations, starter, retries, runs, approvals, store, limits, caps }),
    triggerStore,
    outbox,
    intake: new Intake({ starter, limits, caps, outbox, triggerStore }),
    scheduler: new Scheduler({ db, snapshots, starter }),
    worker,
  }
}

export type Services = ReturnType<typeof createServices>
