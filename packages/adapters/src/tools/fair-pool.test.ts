import { setImmediate as nextTurn } from 'node:timers/promises'
import { afterAll, expect, it, vi } from 'vitest'
import { listen } from '../testing/listen.ts'
import { createToolBench } from '../testing/tool-bench.ts'
import { FairPool } from './fair-pool.ts'

const bench = createToolBench()
const held = []
const server = await listen((_, response) => void held.push(response))
afterAll(() => Promise.all([bench.close(), server.close()]))

it('gives a free place to the project that holds the fewest, and none to a call that has given up', async () => {
  const pool = new FairPool(3)
  const admitted = []
  const take = (projectId, signal = new AbortController().signal) =>
    pool.take({ projectId }, signal).then((release) => admitted.push({ projectId, release }), String)
  const gone = new AbortController()
  for (const projectId of ['a', 'a', 'a', 'b']) take(projectId)
  const abandoned = take('c', gone.signal)
  take('d')
  gone.abort(new Error('Cancelled'))
  expect(await abandoned).toBe('Error: Cancelled')
  for (const index of [0, 1]) {
    admitted[index].release()
    await nextTurn()
  }
  expect(admitted.map(({ projectId }) => projectId)).toEqual(['a', 'a', 'b', 'd', 'a'])
})

it("runs one project's code while another's waits, whose own time-out has not begun", {
  timeout: 120_000,
}, async () => {
  const code = `export default async (_, { fetch }) => (await fetch('${server.origin}')).status`
  const call = (name, tool) => bench.call({ kind: 'custom', hosts: ['127.0.0.1'], ...tool }, {}, { project: { name } })
  const slow = Array.from({ length: 16 }, () => call('flood', { code, timeoutSeconds: 100 }))
  await vi.waitUntil(() => held.length === 16, 90_000)
  const quick = { code: 'export default () => 42', timeoutSeconds: 20 }
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  let hasEnded = false
  const queued = call('flood', quick).finally(() => {
    hasEnded = true
  })
  expect((await call('other', quick)).output).toBe(42)
  vi.advanceTimersByTime(21_000)
  vi.useRealTimers()
  await nextTurn()
  expect(hasEnded).toBe(false)
  for (const response of held) response.end()
  expect((await Promise.all([queued, ...slow])).map(({ output }) => output)).toEqual([42, ...Array(16).fill(200)])
})
