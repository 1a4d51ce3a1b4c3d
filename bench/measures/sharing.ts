import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { example } from '../../apps/server/src/testing/api-client.ts'
import { createCluster } from '../../apps/server/src/testing/cluster.ts'
import { type Measure, QUESTION, type Row } from '../rig.ts'
import { AT_ONCE, against, inTurns, ms, perSecond, timed } from '../timing.ts'

const SLOTS = 10

export const workers: Measure = async (rig) => {
  const model = await rig.model(500)
  const cluster = await createCluster(() => '', rig.postgresUrl)
  rig.defer(cluster.close)
  const api = await cluster.server({ OPENAI_BASE_URL: model.url })
  const project = await api.createProject(example('support-desk'))
  const run = model.checked(async (question) => (await api.run(project, question)).output)

  /** Adds workers, and keeps twice as many runs going as all of them have slots. */
  async function rateWith(count: number, added: number): Promise<number> {
    const env = { OPENAI_BASE_URL: model.url, BATON_WORKER_SLOTS: String(SLOTS) }
    await Promise.all(Array.from({ length: added }, () => cluster.worker(env)))
    const lanes = 2 * count * SLOTS
    await perSecond(run, lanes, lanes)
    return perSecond(run, 10 * lanes, lanes)
  }
  const [one, four] = [await rateWith(1, 1), await rateWith(4, 3)]
  const figure = against(four, one, (rate) => rate.toFixed(1))
  return [
    {
      measure: 'Runs a second with four workers, against one',
      figure,
      target: 'at least 3.5×',
      isMet: four >= 3.5 * one,
    },
  ]
}

export const flood: Measure = async (rig) => {
  const rows: Row[] = []
  const model = await rig.model(100)
  for (const kind of ['postgres', 'embedded'] as const) {
    const baton = await rig.baton(kind, model)
    const usual = async () => (await inTurns({ run: timed(baton.run) }, { warmUp: 10, rounds: 30 })).run
    const idle = await usual()
    const flooder = await baton.api.createProject(example('support-desk'))
    let isFlooding = true
    const lane = async () => {
      const request = { message: QUESTION, draft: true, wait: false }
      while (isFlooding) {
        const { status } = await baton.api.send('POST', `/api/v1/projects/${flooder}/runs`, request)
        if (status === 429) await sleep(100)
      }
    }
    const flooding = Promise.all(Array.from({ length: AT_ONCE }, lane))
    await sleep(10_000)
    const flooded = await usual()
    isFlooding = false
    await flooding
    await baton.api.send('DELETE', `/api/v1/projects/${flooder}`)
    const measure = `A run while another project floods the server, ${kind === 'postgres' ? 'on Postgres' : kind}`
    rows.push({ measure, figure: against(flooded, idle), target: 'at most 2× idle', isMet: flooded <= 2 * idle })
  }
  return rows
}

const statOf = (pid?: number) => readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /s, '').split(' ').map(Number)

/** What a run costs the database, with its tally and its job. Linux only. */
export const databaseCost: Measure = async (rig) => {
  const baton = await rig.baton('postgres', await rig.model())
  async function used() {
    await sleep(3_000)
    const pids = (await baton.sql('SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()')) as {
      pid: number
    }[]
    const stats = pids.map(({ pid }) => statOf(pid))
    // With the processes that have ended, which their parent counts.
    const ticks = [...stats.flatMap((stat) => stat.slice(11, 13)), ...statOf(stats[0]?.[1]).slice(11, 15)]
    const [log] = (await baton.sql(`SELECT (pg_current_wal_lsn() - '0/0')::float8 AS bytes`)) as [{ bytes: number }]
    return { cpuMs: 10 * ticks.reduce((sum, count) => sum + count), bytes: log.bytes }
  }
  const count = 2_000
  await perSecond(baton.run, 400)
  const before = await used()
  await perSecond(baton.run, count)
  const after = await used()
  const figure = `${ms((after.cpuMs - before.cpuMs) / count)} of a core, ${((after.bytes - before.bytes) / count / 1000).toFixed(0)} kB of write-ahead log`
  return [{ measure: 'What a run costs Postgres', figure, target: 'none', isMet: true }]
}
