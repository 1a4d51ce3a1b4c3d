import type { AddressInfo } from 'node:net'
import { createOutboundClient, providerFromEnvironment } from '@baton/adapters'
import { BatonError } from '@baton/spec'
import type { FastifyInstance } from 'fastify'
import { destination, pino } from 'pino'
import { openDatabase } from './db/open-database.ts'
import { RunQueue } from './features/runs/run-queue.ts'
import { RunWorker } from './features/runs/run-worker.ts'
import { openSecretBox } from './features/secrets/open-secret-box.ts'
import { createHttpServer } from './http/create-http-server.ts'
import { assertLocalSettings } from './http/local-mode.ts'
import { createServices } from './services.ts'

export interface ServerSettings {
  host: string
  /** 0 takes any free port. */
  port: number
  dataDir: string
  /** Whether this process executes runs too. */
  worker: boolean
  env: NodeJS.ProcessEnv
}

export interface RunningServer {
  url: string
  close(): Promise<void>
}

async function listen(app: FastifyInstance, { host, port }: ServerSettings): Promise<string> {
  try {
    await app.listen({ host, port })
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException
    if (syscall !== 'listen') throw error
    const cause = code === 'EADDRINUSE' ? 'another program is using it' : code
    throw new BatonError(
      'port-unavailable',
      `Cannot listen on port ${port} of ${host}: ${cause}. Choose another with --port.`,
    )
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`
}

export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const { env, dataDir } = settings
  assertLocalSettings(settings.host, env.BATON_PUBLIC_URL)
  if (!settings.worker && !env.DATABASE_URL) {
    const message = '--no-worker needs DATABASE_URL: no other process can reach the embedded database to execute runs.'
    throw new BatonError('needs-postgres', message)
  }
  const environmentProvider = providerFromEnvironment(env)
  const log = pino({ level: 'warn' }, destination({ dest: 2, sync: true }))

  const closers: (() => Promise<unknown>)[] = []
  const close = async () => {
    for (const closer of closers.splice(0).reverse()) await closer()
  }
  try {
    const database = await openDatabase(env.DATABASE_URL, dataDir, log)
    closers.push(database.close)
    const box = await openSecretBox(database.db, dataDir, env.BATON_SECRET_KEY)
    const queue = await RunQueue.open(database, log)
    closers.push(() => queue.close())
    const outbound = createOutboundClient()
    closers.push(() => outbound.close())

    const services = createServices({ db: database.db, queue, box, outbound, environmentProvider })
    const worker = new RunWorker(queue, services.executor, log)
    closers.push(() => worker.stop())
    const app = createHttpServer(services, log)
    closers.push(() => app.close())
    const url = await listen(app, settings)
    if (settings.worker) worker.start()
    return { url, close }
  } catch (error) {
    await close()
    throw error
  }
}
