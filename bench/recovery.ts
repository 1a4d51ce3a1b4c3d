// Measures a worker's memory as waiting runs pile up, and how soon another takes over. See docs/reference/performance.md.
import { execFileSync } from 'node:child_process'
import { createCluster } from '../apps/server/src/testing/cluster.ts'
import { byRole, delegating, gate, hang } from '../apps/server/src/testing/scripts.ts'
import { withPostgres } from './with-postgres.ts'

const residentMb = (pid: number) => Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024)

await withPostgres(async (postgresUrl) => {
  let asked = gate()
  const slow: typeof hang = (request) => {
    asked.open()
    return hang(request)
  }
  const cluster = await createCluster(byRole({ top: delegating(['ask', 'x']), slow }), postgresUrl)
  try {
    const api = await cluster.server()
    let worker = await cluster.worker()
    const tools = { ask: { kind: 'agent', agent: 'slow', approval: true } } as const
    const project = await api.createProject({ agents: { top: { tools }, slow: {} } })

    for (let waiting = 10; waiting <= 4_000; waiting += 10) {
      await Promise.all(Array.from({ length: 10 }, () => api.run(project, 'Hi')))
      if (waiting % 1_000 === 0) console.log(`${waiting} runs wait: the worker has ${residentMb(worker.pid)} MB`)
    }

    await api.run(project, 'Hi', { agent: 'slow', wait: false })
    await asked.opened
    for (let round = 0; round < 3; round++) {
      const successor = await cluster.worker()
      asked = gate()
      const start = performance.now()
      await worker.stop('SIGKILL')
      await asked.opened
      console.log(`Another worker took over after ${((performance.now() - start) / 1000).toFixed(1)} s`)
      worker = successor
    }
  } finally {
    await cluster.close()
  }
})
