import { type ProcessSettings, startBaton } from '../server/start-baton.ts'
import { collectAtRest } from './collect-at-rest.ts'
import { dataFolder } from './data-folder.ts'
import { EXIT } from './exit-status.ts'
import { printable } from './printable.ts'

async function runUntilStopped(settings: Omit<ProcessSettings, 'env'>): Promise<number> {
  const { env } = process
  const baton = await startBaton({ ...settings, env })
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

export const serveCommand = ({
  host,
  port,
  data,
  worker,
}: {
  host: string
  port: number
  data?: string
  worker: boolean
}) => runUntilStopped({ address: { host, port }, worker, dataDir: dataFolder(data) })

export const workerCommand = ({ data }: { data?: string }) =>
  runUntilStopped({ worker: true, dataDir: dataFolder(data) })
