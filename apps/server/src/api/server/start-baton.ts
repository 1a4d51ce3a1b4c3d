import { createOutboundClient, proxyGlobalFetch } from '@baton/adapters'
import { BatonError } from '@baton/spec'
import { destination, type Logger, pino } from 'pino'
import { openAccess } from '../../access/open-access.ts'
import { startUpNotice } from '../../access/start-up-notice.ts'
import { startTriggers } from '../../ingress/triggers/start-triggers.ts'
import { openDatabase } from '../../platform/database/open-database.ts'
import { syncFolder } from '../../platform/database/sync-to-disk.ts'
import { type Address, listen, stopListening } from '../../platform/http/listen.ts'
import { repeat } from '../../platform/repeat.ts'
import { openSecretBox } from '../../platform/secret-box/open-secret-box.ts'
import { RunQueue } from '../../runtime/log/run-queue.ts'
import { giveWhatIsUsed } from '../../workspace/grants/give-what-is-used.ts'
import { sweepFiles } from '../../workspace/knowledge/sweep-files.ts'
import { environmentSettings } from '../wiring/environment-settings.ts'
import { createServices, type Services } from '../wiring/services.ts'
import { createHttpServer } from './create-http-server.ts'
import { startTallying } from './start-tallying.ts'

export interface ProcessSettings {
  /** Where to serve HTTP. Without it, the process is only a worker. */
  address?: Address
  /** Whether this process executes runs. */
  worker: boolean
  dataDir: string
  env: NodeJS.ProcessEnv
}

export interface RunningBaton {
  url: string | undefined
  /** For the operator, in accounts mode. It may hold a link that lets an admin in. */
  notice: string | undefined
  /** For the operator: the live projects that cannot answer, and why. */
  warnings(): Promise<string[]>
  /** With `drain`, runs at work get some time to end first. Either way, what is left of them goes back to the queue. */
  close(options?: { drain: boolean }): Promise<void>
}

/** What falls due with time. Every process does it, and none does it twice. */
function startChores(services: Services, log: Logger): (() => Promise<void>)[] {
  const { db, providers, approvals, webhook, retention, limiter, suites } = services
  return [
    repeat({ name: 'Timing out approvals', intervalMs: 1_000, log }, () => approvals.rejectExpired()),
    repeat({ name: 'Announcing approvals', intervalMs: 1_000, log }, (signal) => webhook.announceDue(signal)),
    repeat({ name: 'Starting scheduled runs', intervalMs: 1_000, log }, () => services.scheduler.tick(new Date(), log)),
    repeat({ name: 'Running tests', intervalMs: 5_000, log }, () => suites.watch()),
    repeat({ name: 'Forgetting old request counts', intervalMs: 60_000, log }, () => limiter.sweep()),
    repeat({ name: 'Deleting old runs', intervalMs: 60_000, log }, (signal) => retention.sweep(signal)),
    repeat({ name: 'Deleting unused files', intervalMs: 3_600_000, log }, async (signal) =>
      sweepFiles(db, await providers.withKeys(), signal),
    ),
  ]
}

/** Starts one process of Baton: a server, a worker, or both. */
export async function startBaton({ address, worker: works, dataDir, env }: ProcessSettings): Promise<RunningBaton> {
  const environment = environmentSettings(env)
  if (!(address && works) && !environment.databaseUrl) {
    const message = `${address ? '--no-worker' : 'A separate worker'} needs DATABASE_URL, since only one process can use the embedded database.`
    throw new BatonError('needs-postgres', message)
  }
  const log = pino({ level: environment.logLevel }, destination({ dest: 2, sync: true }))

  const closers: ((drain: boolean) => unknown)[] = []
  const close = async ({ drain } = { drain: false }) => {
    for (const closer of closers.splice(0).reverse()) await closer(drain)
  }
  try {
    const database = await openDatabase(environment.databaseUrl, dataDir, log)
    closers.push(database.close)
    const box = await openSecretBox(database.db, dataDir, environment.secretKey)
    // The database is of no use without the key's file, which may be new.
    syncFolder(dataDir)
    const queue = await RunQueue.open(database)
    const { access, isLocalMode, addressRule, stop } = await openAccess(
      database.db,
      box,
      environment.accounts,
      address,
      log,
    )
    if (stop) closers.push(stop)
    if (access.hasAccounts) await giveWhatIsUsed(database.db)
    const outbound = createOutboundClient({ addressRule, env })
    closers.push(() => outbound.close())
    // better-auth calls the OIDC provider with the global fetch, takes no other, and does not log why a call failed.
    if (environment.proxyFor && environment.accounts.oidc) {
      closers.push(proxyGlobalFetch(environment.proxyFor, ({ message }) => log.error(message)))
    }
    const services = createServices({ database, queue, box, outbound, access, isLocalMode, environment, log })
    closers.push(() => services.toolbox.close())

    const app = address && createHttpServer(services, log)
    if (app) closers.push(() => stopListening(app))
    const url = app && (await listen(app, address))
    // HTTP stays up while the worker drains, so that callers who wait get their answers.
    closers.push(() => services.runs.stopWaiting(), ...startChores(services, log))
    closers.push(startTallying(services, log))
    if (database.maintain) {
      closers.push(repeat({ name: 'Maintaining the database', intervalMs: 2_000, log }, database.maintain))
    }

    if (works) {
      const { worker } = services
      closers.push((drain) => worker.stop(drain ? environment.drainMs : 0))
      worker.start()
      closers.push(
        repeat({ name: 'Reading files', intervalMs: 1_000, log }, (signal) => services.ingester.readDue(signal)),
        repeat({ name: 'Embedding files', intervalMs: 1_000, log }, (signal) => services.ingester.embedDue(signal)),
      )
    }
    closers.push(() => services.suites.close())
    if (url) closers.push(startTriggers(services, url, log))
    const notice = url && access.hasAccounts ? await startUpNotice(access.accounts, url) : undefined
    const warnings = () =>
      services.dryRunRule.warnings().catch((error) => {
        log.error(error, 'Checking the live projects failed')
        return []
      })
    return { url, notice, warnings, close }
  } catch (error) {
    await close()
    throw error
  }
}
