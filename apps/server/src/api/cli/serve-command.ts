import { setTimeout as sleep } from 'node:timers/promises'
import { BatonError } from '@baton/spec'
import type { Address } from '../../platform/http/listen.ts'
import { type ProcessSettings, type RunningBaton, startBaton } from '../server/start-baton.ts'
import { collectAtRest } from './collect-at-rest.ts'
import { dataFolder } from './data-folder.ts'
import { EXIT } from './exit-status.ts'
import { printable } from './printable.ts'

const WAIT_FOR_POSTGRES_MS = 60_000

/** How pg, Prisma, Postgres and PgBouncer say that the server is down, or on its way down or up. */
const POSTGRES_IS_DOWN =
  /ECONNRE|EPIPE|EAI_AGAIN|ENOENT.*PGSQL|timeout expired|terminat(ed|ing conn)|database system is|reach database|closed the conn|ConnectionClosed|not queryable|stopped answering|server (conn|login)/i

/** Postgres may be restarting, at any point of the start. */
async function startPatiently(settings: ProcessSettings): Promise<RunningBaton> {
  const deadline = Date.now() + WAIT_FOR_POSTGRES_MS
  for (let isFirst = true; ; isFirst = false) {
    try {
      return await startBaton(settings)
    } catch (error) {
      const reason = (error as Error).message.trim().split('\n').at(-1) ?? ''
      if (!settings.env.DATABASE_URL || !POSTGRES_IS_DOWN.test(reason)) throw error
      if (Date.now() > deadline) throw new BatonError('database-unreachable', reason)
      if (isFirst) console.error(printable(`Waiting up to a minute for Postgres. ${reason}`))
      await sleep(1_000)
    }
  }
}

async function runUntilStopped(settings: Omit<ProcessSettings, 'env'>): Promise<number> {
  const { env } = process
  const baton = await startPatiently({ ...settings, env })
  collectAtRest()
  // The handlers stay: Ctrl C reaches this process twice under `npm start`, and must not cut the shutdown short.
  const stopped = new Promise<NodeJS.Signals>((stop) => process.on('SIGINT', stop).on('SIGTERM', stop))
  console.log(baton.url ? `Baton is ready at ${baton.url}` : 'The worker is ready.')
  console.log(`Data is kept in ${env.DATABASE_URL ? 'the Postgres database of DATABASE_URL' : settings.dataDir}`)
  if (baton.notice) console.log(baton.notice)
  for (const warning of await baton.warnings()) console.log(printable(warning))
  await baton.close({ drain: (await stopped) === 'SIGTERM' })
  // A request to a collector that hangs cannot be aborted, and must not keep the process alive.
  setTimeout(() => process.exit(), 200).unref()
  return EXIT.ok
}

export const serveCommand = ({ host, port, data, worker }: Address & { data?: string; worker: boolean }) =>
  runUntilStopped({ address: { host, port }, worker, dataDir: dataFolder(data) })

export const workerCommand = ({ data }: { data?: string }) =>
  runUntilStopped({ worker: true, dataDir: dataFolder(data) })
