import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { startServer } from '../start-server.ts'
import { EXIT } from './exit-status.ts'

export async function serveCommand(options: { host: string; port: number; data?: string; worker: boolean }) {
  const { env } = process
  const dataDir = resolve(options.data || env.BATON_DATA_DIR || join(homedir(), '.baton'))
  const server = await startServer({ ...options, dataDir, env })
  // The handlers stay: Ctrl C reaches this process twice under `npm start`, and must not cut the shutdown short.
  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop))
  console.log(`Baton is ready at ${server.url}`)
  console.log(
    env.DATABASE_URL ? 'Data is kept in the Postgres database of DATABASE_URL.' : `Data is kept in ${dataDir}`,
  )
  await stopped
  await server.close()
  return EXIT.ok
}
