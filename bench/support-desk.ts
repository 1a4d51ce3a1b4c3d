// Times the support desk through the REST API, beside the same four model calls made bare. See docs/performance.md.
import assert from 'node:assert/strict'
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { cpus } from 'node:os'
import { ApiClient, example } from '../apps/server/src/testing/api-client.ts'
import { serveBaton } from '../apps/server/src/testing/baton-process.ts'
import { createTestStorage, type DatabaseKind } from '../apps/server/src/testing/test-storage.ts'
import { startThrowawayPostgres } from '../apps/server/src/testing/throwaway-postgres.ts'
import { bareSupportDesk } from './bare-support-desk.ts'

const QUESTION = 'The boots in order 20817 are too small. Can I send them back, and when would a new pair arrive?'
const WARM_UP_RUNS = 50
const TIMED_RUNS = 200
const AT_ONCE = 16

type Job = () => Promise<unknown>

const project = example('support-desk')
const modelServer = fork(new URL('./scripted-support-desk.ts', import.meta.url))
const [modelUrl] = (await once(modelServer, 'message')) as [string]
const bare = bareSupportDesk(project, modelUrl)
const expected = await bare(QUESTION)
const postgres = await startThrowawayPostgres()
const cleanUps: (() => Promise<unknown>)[] = []

async function batonOn(kind: DatabaseKind): Promise<Job> {
  const storage = await createTestStorage(kind, postgres?.url)
  const env = { ...storage.env, OPENAI_BASE_URL: modelUrl, BATON_MODEL: 'scripted' }
  const server = await serveBaton(['--port', '0', '--data', storage.dataDir], { env })
  cleanUps.push(() => server.stop().then(storage.remove))
  const api = new ApiClient(server.url)
  const name = await api.createProject(project)
  await api.send('POST', `/api/v1/projects/${name}/publish`)
  return async () => (await api.run(name, QUESTION, { draft: false })).output
}

async function timeMs(job: Job): Promise<number> {
  const start = performance.now()
  assert.equal(await job(), expected)
  return performance.now() - start
}

async function runsPerSecond(job: Job): Promise<number> {
  let left = TIMED_RUNS
  const start = performance.now()
  const lanes = Array.from({ length: AT_ONCE }, async () => {
    while (left-- > 0) await timeMs(job)
  })
  await Promise.all(lanes)
  return TIMED_RUNS / ((performance.now() - start) / 1000)
}

const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? 0
const round = (value: number) => Number(value.toFixed(1))

try {
  const jobs: Record<string, Job> = {
    'bare openai SDK': () => bare(QUESTION),
    'Baton, embedded': await batonOn('embedded'),
  }
  if (postgres) jobs['Baton, Postgres'] = await batonOn('postgres')
  else console.log('No Postgres is installed, so only the embedded database is measured.')

  // The contenders take turns, so that a machine whose speed drifts treats them alike.
  const contenders = Object.entries(jobs).map(([name, job]) => ({ name, job, times: [] as number[] }))
  for (let run = -WARM_UP_RUNS; run < TIMED_RUNS; run++) {
    for (const { job, times } of contenders) {
      const ms = await timeMs(job)
      if (run >= 0) times.push(ms)
    }
  }

  const floorMs = percentile(contenders[0]?.times ?? [], 0.5)
  const table: Record<string, object> = {}
  for (const { name, job, times } of contenders) {
    table[name] = {
      'median ms': round(percentile(times, 0.5)),
      'p95 ms': round(percentile(times, 0.95)),
      '× bare': round(percentile(times, 0.5) / floorMs),
      [`runs/s, ${AT_ONCE} at once`]: round(await runsPerSecond(job)),
    }
  }
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`)
  console.table(table)
} finally {
  for (const cleanUp of cleanUps) await cleanUp()
  postgres?.stop()
  modelServer.disconnect()
}
