import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { listen } from '@baton/adapters/testing'
import type { Project } from '@baton/spec'
import type { ApiClient } from './api-client.ts'
import { createCluster } from './cluster.ts'
import { byRole, delegate, toolResults } from './scripts.ts'

const LANES = 40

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

/**
 * Two servers and three workers on one Postgres, with workers killed while they charge a ledger. Throws unless every run
 * ends, and is charged once or is reported as unknown and charged at most once.
 */
export async function runChaos(options: { runs: number; kills: number; seed: number; postgresUrl?: string }) {
  const { runs, kills, seed } = options
  const pick = (key: string, below: number) =>
    createHash('sha256').update(`${seed} ${key}`).digest().readUInt32BE() % below
  const script = byRole({ desk: callsOnce('bill', 'ship'), billing: callsOnce('charge'), shipping: 'shipped' })
  const cluster = await createCluster(script, options.postgresUrl)
  const workers = [cluster.worker(), cluster.worker(), cluster.worker()]
  const charges: string[] = []
  let killed = 0

  async function kill(index: number): Promise<void> {
    const dying = (await workers[index])?.stop('SIGKILL')
    killed++
    workers[index] = Promise.resolve(dying).then(() => cluster.worker())
    await dying
  }

  const spacing = Math.floor(runs / (kills + 1))
  const ledger = await listen(async (request, response) => {
    const order = await text(request).catch(() => undefined)
    if (order === undefined) return
    const count = charges.push(order)
    // The first blow takes all three, so that some call is sure to be cut short.
    if (count === spacing) await Promise.all([0, 1, 2].map(kill))
    else if (count % spacing === 0 && count <= kills * spacing) await kill(pick(`kill ${count}`, workers.length))
    await sleep(pick(order, 50))
    response.end('charged')
  })

  try {
    const [servers] = await Promise.all([Promise.all([cluster.server(), cluster.server()]), ...workers])
    const project = await servers[0].createProject(shop(ledger.origin))
    const serverFor = (key: string) => servers[pick(key, servers.length)] as ApiClient
    const outputs = new Map<string, unknown>()

    async function see(order: string): Promise<void> {
      const { id } = await serverFor(order).run(project, order, { wait: false })
      for await (const news of serverFor(id).events(id)) {
        if (news.type === 'approval.requested')
          await serverFor(news.approvalId).decide(news.approvalId, { wait: false })
      }
      const { output, error } = await serverFor(order).getRun(id)
      outputs.set(order, output ?? error)
    }
    let next = 0
    const lane = async () => {
      while (next < runs) await see(`order ${next++}`)
    }
    await Promise.all(Array.from({ length: LANES }, lane))

    let unknown = 0
    for (const [order, output] of outputs) {
      const times = charges.filter((charged) => charged === order).length
      const isUnknown = /^Error: .*outcome is unknown.* \| shipped$/.test(String(output))
      if (isUnknown) unknown++
      else assert.deepEqual([order, output, times], [order, 'charged | shipped', 1])
      assert.ok(times <= 1, `${order} was charged ${times} times.`)
    }
    return { ended: outputs.size, killed, charged: charges.length, unknown }
  } finally {
    await ledger.close()
    await Promise.allSettled(workers)
    await cluster.close()
  }
}
