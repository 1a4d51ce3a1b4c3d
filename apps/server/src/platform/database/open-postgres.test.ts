import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import { TLSSocket } from 'node:tls'
import { pino } from 'pino'
import { describe, expect, it, onTestFinished } from 'vitest'
import { serveBaton, startWorker } from '../../testing/baton-process.ts'
import { temporaryStorage } from '../../testing/temporary-storage.ts'
import { sql } from './database.ts'
import { openPostgres } from './open-postgres.ts'

/** Stands in front of an empty database. `admit` returns the socket to pass on, if any. */
async function inFront(admit: (socket: Socket, folder: string) => Promise<Socket | undefined> | Socket | undefined) {
  const { dataDir, env } = await temporaryStorage('postgres')
  const url = new URL(env.DATABASE_URL)
  const { hostname, port } = url
  const sockets: Socket[] = []
  const keep = (socket: Socket) => sockets[sockets.push(socket.on('error', () => {})) - 1]
  const server = createServer(async (socket) => {
    const admitted = await admit(keep(socket), dataDir)
    if (admitted) admitted.pipe(keep(connect(Number(port), hostname))).pipe(keep(admitted))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy()
    server.close()
  })
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`
  const silence = () => sockets.map((socket) => socket.unpipe())
  return { url: url.href, dataDir, silence, env: { DATABASE_URL: url.href, BATON_DATA_DIR: dataDir } }
}

describe.skipIf(!process.env.TEST_DATABASE_URL)('the connection to Postgres', { timeout: 90_000 }, () => {
  const log = pino({ level: 'silent' })

  it('sends no setting at start-up, which a pooler would refuse, and has them all the same', async () => {
    const greetings: string[] = []
    const { url } = await inFront((socket) => socket.once('data', (data) => greetings.push(String(data))))
    const database = await openPostgres(`${url}?sslmode=disable`, log)
    const rows = await database.query(
      sql`SELECT current_setting('TimeZone') AS zone, current_setting('idle_in_transaction_session_timeout') AS idle`,
    )
    await database.close()
    expect(rows).toEqual([{ zone: 'UTC', idle: '10s' }])
    expect(greetings.join()).toContain('database')
    expect(greetings.join()).not.toMatch(/options|timeout/)
  })

  it('takes a private certificate as psql does', async () => {
    const { url, dataDir } = await inFront(async (socket, folder) => {
      await once(socket, 'data')
      socket.write('S')
      const pem = readFileSync(join(folder, 'server.pem'))
      return new TLSSocket(socket, { isServer: true, key: pem, cert: pem })
    })
    const pem = join(dataDir, 'server.pem')
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=db.internal -keyout server.pem -out server.pem'
    execFileSync('openssl', request.split(' '), { cwd: dataDir, stdio: 'pipe' })
    for (const query of ['', '?sslmode=require', `?sslmode=verify-ca&sslrootcert=${pem}`]) {
      await (await openPostgres(url + query, log)).close()
    }
    await expect(openPostgres(`${url}?sslmode=verify-full`, log)).rejects.toThrow('self-signed certificate')
  })

  it('gives 503 once Postgres is silent, and recovers though the old connections never close', async () => {
    let isSilent = false
    const { env, silence } = await inFront((socket) => (isSilent ? undefined : socket))
    const server = await serveBaton(['--port', '0'], { env })
    onTestFinished(() => void server.stop('SIGKILL'))
    const health = async () => (await fetch(`${server.url}/healthz`)).status
    isSilent = true
    silence()
    expect(await Promise.all(Array.from({ length: 12 }, health))).toEqual(Array(12).fill(503))
    isSilent = false
    await expect.poll(health, { timeout: 60_000 }).toBe(200)
  })

  it.each([1, 4, 6])(
    'starts a worker although Postgres drops connections from number %i on, for a while',
    async (from) => {
      let count = 0
      const { env } = await inFront((socket) => (++count >= from && count < from + 3 ? void socket.destroy() : socket))
      const worker = await startWorker({ env })
      await worker.stop()
      expect(worker.output()).toContain('The worker is ready.')
      expect(worker.output()).not.toMatch(/^\s+at /m)
    },
  )
})
