import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import type { ConnectionTool, PostgresConnection, SqlOperation } from '@baton/spec'
import pg from 'pg'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createOutboundClient, type OutboundOptions } from '../../outbound/outbound-client.ts'
import { createToolBench } from '../../testing/index.ts'

const { TEST_DATABASE_URL } = process.env
const database = new URL(TEST_DATABASE_URL ?? 'postgresql://unused')
const secrets = [
  { name: 'DB', value: decodeURIComponent(database.password) || 'not-asked-for', hosts: [database.hostname] },
  { name: 'MOCK', value: 'the-password', hosts: ['127.0.0.1', 'db.localhost'] },
]
database.password = ''

interface Options {
  connection?: Partial<PostgresConnection>
  tool?: Partial<ConnectionTool>
  outbound?: OutboundOptions
  draft?: boolean
}

function call(operation: SqlOperation, args: unknown = {}, { connection, tool, outbound, draft }: Options = {}) {
  const bench = createToolBench({ secrets: async () => secrets, outbound: createOutboundClient(outbound) })
  onTestFinished(bench.close)
  const address = { url: database.href, password: { secret: 'DB' }, ...connection }
  const project = { connections: { db: { kind: 'postgres' as const, ...address, operations: { operation } } } }
  return bench.call({ kind: 'connection', connection: 'db', operation: 'operation', ...tool }, args, { project, draft })
}

describe.skipIf(!TEST_DATABASE_URL)('on postgres', () => {
  const schema = `shop_${randomUUID().slice(0, 8)}`
  const orders = `${schema}.orders`
  const admin = new pg.Client({ connectionString: TEST_DATABASE_URL })
  const count = async (from: string) => Number((await admin.query(`SELECT count(*) FROM ${from}`)).rows[0].count)
  beforeAll(async () => {
    await admin.connect()
    await admin.query(`CREATE SCHEMA ${schema}; CREATE TABLE ${orders} (id int PRIMARY KEY, customer text);
      INSERT INTO ${orders} VALUES (1, 'ann'), (2, 'bo')`)
  })
  afterAll(() => admin.query(`DROP SCHEMA ${schema} CASCADE`).finally(() => admin.end()))

  test('a value is only ever a value', async () => {
    const sql = `SELECT id, :name::text AS echo FROM ${orders} WHERE customer = :name OR id = 2 ORDER BY id`
    for (const name of ["' OR true --", `'; DROP TABLE ${orders}; --`, ':name $1 $& \\']) {
      expect((await call({ sql }, { name })).output).toEqual({ rows: [{ id: 2, echo: name }] })
    }
  })

  test('lists and records are bound, and what is left out is NULL', async () => {
    const parameters = { type: 'object', properties: { ids: {}, data: {}, list: {}, unset: {} } }
    const sql = `SELECT customer, :data::jsonb AS data, :list::jsonb AS list, :unset::text AS unset FROM ${orders} WHERE id = ANY(:ids)`
    const { output } = await call({ sql, parameters }, { ids: [2, 3], data: { a: 1 }, list: ['x'] })
    expect(output).toEqual({ rows: [{ customer: 'bo', data: { a: 1 }, list: ['x'], unset: null }] })
  })

  test('a list is JSON wherever the database expects JSON', async () => {
    await admin.query(`CREATE TABLE ${schema}.carts (items jsonb, tags text[])`)
    const parameters = { type: 'object', properties: { items: {}, tags: {}, more: {} } }
    const sql = `INSERT INTO ${schema}.carts VALUES (:items, :tags) RETURNING *, CAST(:more AS json) AS more`
    const row = { items: [], tags: ['a'], more: [{ id: 1 }] }
    expect((await call({ sql, parameters, writes: true }, row)).output).toEqual({ rows: [row] })
    expect((await call({ sql: 'SELECT nothing(:items)', parameters }, { items: [] })).error.code).toBe('sql-error')
  })

  test.each(['schema=', 'currentSchema=', 'options=-c%20search_path%3D'])('%s chooses the schema', async (key) => {
    const connection = { url: `${database.href}${database.search ? '&' : '?'}${key}${schema}` }
    const { output } = await call({ sql: 'SELECT customer FROM orders WHERE id = 1' }, {}, { connection })
    expect(output).toEqual({ rows: [{ customer: 'ann' }] })
  })

  test('columns come back exactly, also where two share a name', async () => {
    const sql = `SELECT date '2024-03-01' a, timestamp '2024-03-01 00:30' a, 9007199254740993 big, 3::int8 small,
      0.10::numeric price, 'NaN'::float8 nan, true yes, ARRAY['x'] list, '\\x01'::bytea bytes`
    const row = { a: '2024-03-01', a2: '2024-03-01 00:30:00', big: '9007199254740993', small: 3, price: '0.10' }
    expect((await call({ sql })).output).toEqual({
      rows: [{ ...row, nan: 'NaN', yes: true, list: ['x'], bytes: '\\x01' }],
    })
  })

  test.each([
    `DELETE FROM ${orders}`,
    `WITH gone AS (DELETE FROM ${orders} RETURNING id) SELECT * FROM gone`,
    `DO $$ BEGIN SET TRANSACTION READ WRITE; DELETE FROM ${orders}; END $$`,
    `DO $$ BEGIN COMMIT; DELETE FROM ${orders}; END $$`,
    `COMMIT; DELETE FROM ${orders}`,
  ])('the database keeps a read from writing: %s', async (sql) => {
    expect((await call({ sql })).error?.code).toBe('sql-error')
    expect(await count(orders)).toBe(2)
  })

  test('a write is committed whole, whatever the row cap, and a refusal says why', async () => {
    const insert = `INSERT INTO ${orders} SELECT generate_series(10, 14)`
    expect((await call({ sql: `${insert} RETURNING id`, writes: true, maxRows: 1 })).output).toMatchObject({
      rows: [{ id: 10 }],
    })
    expect((await call({ sql: insert, writes: true })).error?.message).toContain('Key (id)=(10) already exists')
    expect((await call({ sql: `DELETE FROM ${orders} WHERE id > 9`, writes: true })).output).toEqual({ rowCount: 5 })
  })

  test('a write whose connection ends during its commit has an unknown outcome', async () => {
    await admin.query(`CREATE TABLE ${schema}.fatal (id int);
      CREATE FUNCTION ${schema}.quit() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(60); RETURN NULL; END';
      CREATE CONSTRAINT TRIGGER quit AFTER INSERT ON ${schema}.fatal INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION ${schema}.quit()`)
    const { error } = await call({ sql: `INSERT INTO ${schema}.fatal VALUES (1)`, writes: true })
    expect(error?.code).toBe('outcome-unknown')
  })

  test('rows past the cap are not fetched, and too many bytes are refused', async () => {
    const { output } = await call({ sql: 'SELECT generate_series(1, 2000000000) n', maxRows: 2 })
    expect(output).toEqual({ note: 'There are more rows. These are the first 2.', rows: [{ n: 1 }, { n: 2 }] })
    expect((await call({ sql: "SELECT repeat('x', 6000000)" })).error?.code).toBe('too-large')
  })

  test('a statement is cancelled in the database when its call times out', async () => {
    // Only Baton's clock jumps, so the database's own time-out cannot be what ends it.
    const sql = `SELECT pg_sleep(600) AS ${schema}`
    const running = `pg_stat_activity WHERE query = '${sql}'`
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    const span = call({ sql }, {}, { tool: { timeoutSeconds: 500 } })
    while ((await count(running)) === 0);
    vi.advanceTimersByTime(500_000)
    vi.useRealTimers()
    expect((await span).error?.code).toBe('timeout')
    await expect.poll(() => count(running), { timeout: 30_000 }).toBe(0)
  })

  test('a draft uses its own database', async () => {
    const connection = { url: database.href.replace(/\/[^/]*$/, '/no_such_database'), draft: { url: database.href } }
    expect((await call({ sql: 'SELECT 1 n' }, {}, { connection, draft: true })).output).toEqual({ rows: [{ n: 1 }] })
    expect((await call({ sql: 'SELECT 1 n' }, {}, { connection })).error?.message).toContain(
      '"no_such_database" does not',
    )
  })
})

describe('a server that asks for a password', () => {
  const SSL_REQUEST_BYTES = 8
  const ASK_FOR_PASSWORD = Buffer.from('520000000800000003', 'hex')

  /** Speaks no TLS, keeps the password that it gets, and hangs up. */
  async function mock() {
    const got = { connections: 0, passwords: [] as string[] }
    const server = createServer((socket) => {
      got.connections++
      socket.on('error', () => {})
      socket.on('data', (data) => {
        if (data[0] === 0) return void socket.write(data.length === SSL_REQUEST_BYTES ? 'N' : ASK_FOR_PASSWORD)
        got.passwords.push(data.subarray(5, -1).toString())
        socket.destroy()
      })
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close())
    const { port } = server.address() as AddressInfo
    const connect = (host: string, { query = '', secret = 'MOCK', outbound = {} as OutboundOptions } = {}) => {
      const connection = {
        url: `postgresql://ann@${host}:${port}/shop${query}`,
        password: secret ? { secret } : undefined,
      }
      return call({ sql: 'SELECT 1' }, {}, { connection, outbound }).then(({ error }) => error)
    }
    return { got, connect }
  }
  const resolveHost = async () => [{ address: '127.0.0.1', family: 4 }]

  test('gets it at the address that was checked', async () => {
    const { got, connect } = await mock()
    const addressRule = vi.fn(() => undefined)
    await connect('db.localhost', { query: '?sslmode=disable', outbound: { resolveHost, addressRule } })
    expect(addressRule.mock.calls).toEqual([['127.0.0.1', 'db.localhost']])
    expect(got).toEqual({ connections: 1, passwords: ['the-password'] })
  })

  test("is not reached at a refused address, or with another host's secret", async () => {
    const { got, connect } = await mock()
    const outbound = { resolveHost, addressRule: () => 'a test address' }
    expect((await connect('127.0.0.1', { outbound }))?.code).toBe('address-refused')
    expect((await connect('db.localhost', { outbound }))?.code).toBe('address-refused')
    expect((await connect('other.localhost', { outbound: { resolveHost } }))?.code).toBe('secret-host')
    expect(got.connections).toBe(0)
  })

  test("gets neither Baton's own PGPASSWORD, nor a password without the TLS that was asked for", async () => {
    const { got, connect } = await mock()
    vi.stubEnv('PGPASSWORD', 'the-servers-own')
    onTestFinished(() => void vi.unstubAllEnvs())
    expect((await connect('127.0.0.1', { secret: '' }))?.code).toBe('missing-credential')
    expect((await connect('127.0.0.1', { query: '?sslmode=require' }))?.message).toContain('does not support SSL')
    expect(got.passwords).toEqual([])
  })
})
