import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { listen } from '@baton/adapters/testing'
import { hasEnded, type Project, type Run } from '@baton/spec'
import type { ApiClient } from './api-client.ts'
import { createCluster } from './cluster.ts'
import { byRole, delegate, toolResults } from './scripts.ts'
import { startThrowawayPostgres } from './throwaway-postgres.ts'

/** A run that takes longer counts as stuck. */
const STUCK_MS = 300_000

const shop = (ledgerUrl: string): Partial<Project> => ({
  agents: {
    desk: {
      memory: {},
      tools: { bill: { kind: 'agent', agent: 'billing' }, ship: { kind: 'agent', agent: 'shipping' } },
    },
    shipping: {},
    billing: {
      tools: {
        charge: {
          kind: 'custom',
          parameters: { type: 'object', properties: { task: { type: 'string' } } },
          code: `export default async ({ task }) => (await fetch('${ledgerUrl}', { method: 'POST', body: task })).text()`,
          hosts: [ledgerUrl],
          approval: { when: 'args.task.endsWith("7")' },
          timeoutSeconds: 600,
        },
      },
    },
  },
})

const callsOnce =
  (...tools: string[]): Parameters<typeof byRole>[0][string] =>
  (request) =>
    request.lastMessage.role === 'tool'
      ? toolResults(request).join(' | ')
      : delegate(...tools.map((tool): [string, string] => [tool, request.lastMessage.content]))

/** Longer than a heartbeat's patience, so that the worker wakes to find its runs gone. */
const LONG_FREEZE_MS = 15_000

/** Notes the last heartbeat of each run's job that lapses, and when another worker has that job. */
const WATCH_TAKE_OVERS = `
  CREATE TABLE take_over (job uuid, silent_from timestamptz, taken_at timestamptz);
  CREATE FUNCTION note_take_over() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF TG_OP = 'DELETE' THEN INSERT INTO take_over VALUES (OLD.id, OLD.heartbeat_on);
    ELSE UPDATE take_over SET taken_at = now() WHERE job = OLD.id AND taken_at IS NULL;
    END IF;
    RETURN NULL;
  END $$;
  CREATE TRIGGER lapsed AFTER DELETE ON baton_jobs.job_common FOR EACH ROW
    WHEN (OLD.name = 'runs' AND OLD.heartbeat_on < now() - interval '10 seconds') EXECUTE FUNCTION note_take_over();
  CREATE TRIGGER taken AFTER UPDATE ON baton_jobs.job_common FOR EACH ROW
    WHEN (OLD.state = 'retry') EXECUTE FUNCTION note_take_over()`

const TAKE_OVERS = `
  SELECT extract(epoch FROM silent_from)::float8 * 1000 AS "from", extract(epoch FROM taken_at)::float8 * 1000 AS "to"
  FROM take_over WHERE taken_at IS NOT NULL`

export interface Chaos {
  runs: number
  lanes: number
  kills: number
  freezes: number
  restarts: number
  seed: number
}

/**
 * Two servers and three workers on one Postgres. While runs charge a ledger, workers are killed and frozen, and the
 * database crashes. Throws unless every run ends, and is charged once or is reported as unknown and charged at most once.
 */
export async function runChaos({ runs, lanes, seed, ...counts }: Chaos) {
  const pick = (key: string, below: number) =>
    createHash('sha256').update(`${seed} ${key}`).digest().readUInt32BE() % below
  const postgres = await startThrowawayPostgres()
  assert(postgres, "This needs Postgres's server binaries.")
  const script = byRole({ desk: callsOnce('bill', 'ship'), billing: callsOnce('charge'), shipping: 'shipped' })
  const cluster = await createCluster((request) => {
    cluster.model.requests.length = 0
    return script(request)
  }, postgres.url)
  const startWorker = () => cluster.worker({ BATON_LOG_LEVEL: 'error' })
  const workers = [startWorker(), startWorker(), startWorker()]
  const charges = new Map<string, number>()
  const charging = new EventEmitter()
  const ledger = await listen(async (request, response) => {
    const order = await text(request).catch(() => undefined)
    if (order === undefined) return
    charges.set(order, (charges.get(order) ?? 0) + 1)
    charging.emit('charge')
    await sleep(pick(order, 50))
    response.end('charged')
  })

  const outages: number[] = []
  const FAULTS = {
    async kills(index: number) {
      const worker = await workers[index]
      await once(charging, 'charge')
      await worker?.stop('SIGKILL')
      workers[index] = startWorker()
    },
    async freezes(index: number, key: string) {
      const worker = await workers[index]
      worker?.signal('SIGSTOP')
      const isLong = pick(`long ${key}`, 20) === 0
      const thawed = sleep(isLong ? LONG_FREEZE_MS : pick(key, 1_000)).then(() => worker?.signal('SIGCONT'))
      if (!isLong) await thawed
    },
    async restarts(_: number, key: string) {
      await postgres.crash(() => sleep(pick(key, 3_000)))
      outages.push(Date.now())
    },
  }
  const plan = Object.entries(counts)
    .flatMap(([kind, count]) =>
      Array.from({ length: count }, (_, n) => ({ kind: kind as keyof typeof FAULTS, key: `${kind} ${n}` })),
    )
    .sort((a, b) => pick(a.key, 1e9) - pick(b.key, 1e9))

  try {
    const startServer = () => cluster.server({ BATON_LOG_LEVEL: 'error' })
    const [servers] = await Promise.all([Promise.all([startServer(), startServer()]), ...workers])
    const project = await servers[0].createProject(shop(ledger.origin))
    await cluster.sql(WATCH_TAKE_OVERS)
    const outputs = new Map<string, unknown>()

    /** As a careful client would: the same key again after any failure, until the run has ended. */
    async function see(order: string): Promise<void> {
      const api = servers[pick(order, servers.length)] as ApiClient
      for (const giveUpAt = Date.now() + STUCK_MS; Date.now() < giveUpAt; await sleep(200)) {
        const request = { message: order, draft: true }
        const { body } = await api.send<Run>('POST', `/api/v1/projects/${project}/runs`, request, {
          'idempotency-key': order,
        })
        if (hasEnded(body.status)) return void outputs.set(order, body.output ?? body.error)
        for (const { id } of body.approvals ?? []) await api.decide(id, { wait: false }).catch(() => {})
      }
      assert.fail(`${order} is stuck.`)
    }
    let [next, struck] = [0, 0]
    const lane = async () => {
      while (next < runs || struck < plan.length) await see(`order ${next++}`)
    }
    const strike = async () => {
      for (const { kind, key } of plan) {
        while (charges.size < ((struck + 1) * runs) / (plan.length + 2)) await once(charging, 'charge')
        await FAULTS[kind](pick(`who ${key}`, workers.length), key)
        struck++
      }
    }
    await Promise.all([strike(), ...Array.from({ length: lanes }, lane)])

    let unknown = 0
    for (const [order, output] of outputs) {
      const times = charges.get(order) ?? 0
      if (/^Error: .*outcome is unknown.* \| shipped$/s.test(String(output))) unknown++
      else assert.deepEqual([order, output, times], [order, 'charged | shipped', 1])
      assert.ok(times <= 1, `${order} was charged ${times} times.`)
    }
    assert.deepEqual(await cluster.sql('SELECT count(*)::int FROM "Run"'), [{ count: outputs.size }])
    const pauses = (await cluster.sql(TAKE_OVERS)) as { from: number; to: number }[]
    const takeOvers = pauses.map(({ from, to }) => ({
      seconds: (to - from) / 1000,
      hadOutage: outages.some((at) => at > from && at < to),
    }))
    return { ended: outputs.size, struck, unknown, takeOvers }
  } finally {
    await ledger.close()
    await Promise.allSettled(workers)
    await cluster.close().finally(postgres.stop)
  }
}
