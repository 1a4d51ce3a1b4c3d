// Ingests and searches a text file of the largest size, and measures how long other requests wait meanwhile.
// See docs/reference/knowledge.md.
import { setTimeout } from 'node:timers/promises'
import { ApiClient } from '../apps/server/src/testing/api-client.ts'
import { serveBaton } from '../apps/server/src/testing/baton-process.ts'
import { ingested, storeFiles } from '../apps/server/src/testing/knowledge-client.ts'
import { createTestStorage } from '../apps/server/src/testing/test-storage.ts'
import { LIMITS } from '../packages/spec/src/index.ts'

/** The nth of 50,000 made-up words. As in a language, its frequency is about 1/n. */
const word = (rank: number) => `w${[...String(rank)].map((digit) => 'bcfhjkmpqv'[Number(digit)]).join('')}`
const sentence = () => `${Array.from({ length: 14 }, () => word(Math.floor(50_000 ** Math.random()))).join(' ')}. `
const text = Buffer.alloc(LIMITS.knowledgeFileBytes)
for (let at = 0; at < text.length; ) at += text.write(sentence(), at)

const storage = await createTestStorage(process.env.TEST_DATABASE_URL ? 'postgres' : 'embedded')
const server = await serveBaton(['--port', '0', '--data', storage.dataDir], { env: storage.env })
const api = new ApiClient(server.url)

async function timed<T>(step: string, work: Promise<T>): Promise<T> {
  const start = performance.now()
  let tookMs: number | undefined
  const waits: number[] = []
  const result = work.finally(() => {
    tookMs = Math.round(performance.now() - start)
  })
  while (tookMs === undefined) {
    const asked = performance.now()
    await api.send('GET', '/healthz')
    waits.push(Math.round(performance.now() - asked))
    await setTimeout(20)
  }
  waits.sort((a, b) => a - b)
  console.log(`${step}: ${tookMs} ms; /healthz took ${waits[waits.length >> 1]} ms, and ${waits.at(-1)} ms at worst`)
  return result
}

try {
  const base = { files: await timed('Upload', storeFiles(api, { 'large.txt': text })) }
  console.log(await timed('Reading', ingested(api, base)))
  for (const ranks of [
    [3, 40, 700, 9_000, 30_000],
    [1, 2, 3, 4, 5],
  ]) {
    const query = ranks.map(word).join(' ')
    await timed(`Search for the words of rank ${ranks}`, api.trpc.knowledge.search.mutate({ base, query }))
  }
} finally {
  await server.stop()
  await storage.remove()
}
