import { trialTools } from '@baton/adapters'
import type { Tools } from '@baton/engine'
import { COPILOT_CHANNEL, TRIAL_CHANNEL } from '@baton/spec'
import { Copilot } from '../../analysis/copilot/copilot.ts'
import { copilotTools } from '../../analysis/copilot/copilot-tools.ts'
import { Proposals } from '../../analysis/copilot/proposals.ts'
import { DoctorService } from '../../analysis/doctor/doctor-service.ts'
import { ComparisonReports } from '../../analysis/experiments/comparison-reports.ts'
import { ComparisonRunner } from '../../analysis/experiments/comparison-runner.ts'
import { Improver } from '../../analysis/experiments/improver.ts'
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
import { AlertWatch } from '../../ingress/notifications/alerts/alert-watch.ts'
import { NotificationStore } from '../../ingress/notifications/notification-store.ts'
import { answerPress } from '../../ingress/notifications/slack-presses.ts'
import { Intake } from '../../ingress/triggers/intake.ts'
import { Outbox } from '../../ingress/triggers/replies/outbox.ts'
import { Scheduler } from '../../ingress/triggers/schedule/scheduler.ts'
import { TriggerStore } from '../../ingress/triggers/trigger-store.ts'
import { createRuntime } from '../../runtime/create-runtime.ts'
import { createWorkspace, type Resources } from '../../workspace/create-workspace.ts'
import type { EnvironmentSettings } from './environment-settings.ts'

/** Wires up the services that tRPC, the REST routes and the worker share. */
export function createServices(resources: Resources, environment: EnvironmentSettings) {
  const { database, jobs, locks } = resources
  const { db } = database
  const testHistory = new TestHistory(db)
  const outbox = new Outbox(jobs)
  const workspace = createWorkspace(resources, environment, testHistory)
  const runtime = createRuntime(workspace, environment, {
    async afterRuns(tx, runIds) {
      // In a second, so that the runs which end meanwhile share it.
      await jobs.send('tallies', [{ data: {}, startAfter: 1 }], tx)
      await outbox.queueOwed(tx, runIds)
    },
    deliver: (...line) => outbox.addLine(...line),
    async toolsOf(run, document, tools): Promise<Tools> {
      if (run.channel === COPILOT_CHANNEL) return copilotTools({ ...runtime, doctor, proposals }, run, tools)
      if (run.channel !== TRIAL_CHANNEL) return tools
      const draft = await workspace.snapshots.ofDraft(await workspace.projects.head({ id: run.projectId }))
      return trialTools(tools, document, await workspace.values.fill(draft.document))
    },
  })
  const doctor = new DoctorService(db, runtime.store)
  const proposals = new Proposals(runtime)
  const limits = new CallerLimits(runtime.limiter, environment.messagesPerMinute)
  const identities = new CallerIdentities({ ...runtime, trustedProxies: environment.trustedProxies })
  const triggerStore = new TriggerStore(db, locks)
  const scheduler = new Scheduler(runtime)
  const notifications = new NotificationStore(runtime)

  return {
    ...runtime,
    peers: database.peers,
    metricsToken: environment.metricsToken,
    mcpRegistry: environment.mcpRegistry,
    doctor,
    improver: new Improver({ ...runtime, proposals }),
    copilot: new Copilot({ ...runtime, proposals }),
    suites: new SuiteRunner(runtime),
    testHistory,
    comparisons: new ComparisonRunner(runtime),
    comparisonReports: new ComparisonReports(db),
    testRecorder: new TestRecorder(runtime),
    insights: new InsightService(db, runtime.settings, runtime.providers),
    tallier: new RunTallier(db),
    traces: environment.telemetry && new TraceExporter(runtime, environment.telemetry),
    limits,
    gate: new Gate({ ...runtime, identities, limits }),
    callerRuns: new CallerRuns({ ...runtime, limits }),
    triggerStore,
    outbox,
    intake: new Intake({
      ...runtime,
      limits,
      outbox,
      triggerStore,
      onPress: (...press) => answerPress({ ...runtime, notifications }, ...press),
    }),
    scheduler,
    notifications,
    alerts: new AlertWatch({ ...runtime, triggerStore, scheduler, notifications }),
  }
}

export type Services = ReturnType<typeof createServices>
