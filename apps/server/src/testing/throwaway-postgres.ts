import { execFileSync } from 'node:child_process'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { freePort } from './free-port.ts'

const DEBIAN_VERSIONS = '/usr/lib/postgresql'
const NOBODY = 65_534

function findBinaries(): string | undefined {
  const debian = existsSync(DEBIAN_VERSIONS)
    ? readdirSync(DEBIAN_VERSIONS).map((name) => join(DEBIAN_VERSIONS, name, 'bin'))
    : []
  return [...debian, ...(process.env.PATH ?? '').split(delimiter)].find((folder) => existsSync(join(folder, 'initdb')))
}

export const hasPostgresBinaries = (): boolean => findBinaries() !== undefined

interface ThrowawayPostgres {
  url: string
  /** Stops the server as a crash would, and starts it again once `meanwhile` has ended. */
  crash(meanwhile: () => Promise<unknown>): Promise<void>
  stop(): void
}

/** Starts a Postgres server from the installed binaries, if there are any. `settings` are like `fsync=off`. */
export async function startThrowawayPostgres(settings: string[] = []): Promise<ThrowawayPostgres | undefined> {
  const binaries = findBinaries()
  if (!binaries) return undefined
  const folder = mkdtempSync(join(tmpdir(), 'baton-postgres-'))
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined
  if (user) chownSync(folder, user.uid, user.gid)
  const call = (command: string, ...args: string[]) =>
    execFileSync(join(binaries, command), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    })

  const port = await freePort()
  call('initdb', '--username=baton', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync')
  // Not UTC, so that a mistake with time zones shows.
  const all = ['timezone=Asia/Tokyo', 'max_connections=400', ...settings]
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c ${all.join(' -c ')}`
  const start = () => call('pg_ctl', '-l', join(folder, 'log'), '-o', options, '-w', 'start')
  const kill = () => call('pg_ctl', '-m', 'immediate', '-w', 'stop')
  start()
  return {
    url: `postgresql://baton@127.0.0.1:${port}/postgres`,
    async crash(meanwhile) {
      kill()
      await meanwhile().finally(start)
    },
    stop() {
      kill()
      rmSync(folder, { recursive: true })
    },
  }
}
