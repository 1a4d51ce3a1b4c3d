// Times whole searches of two knowledge bases, one ten times the other's size. See docs/reference/knowledge.md.
// The text and the vectors are synthetic.
import { json } from 'node:stream/consumers'
import { parseArgs } from 'node:util'
import { ApiClient } from '../apps/server/src/testing/api-client.ts'
import { serveBaton } from '../apps/server/src/testing/baton-process.ts'
import { ingested, storeFiles } from '../apps/server/src/testing/knowledge-client.ts'
import { createTestStorage } from '../apps/server/src/testing/test-storage.ts'
import { listen } from '../packages/adapters/src/testing/listen.ts'
import { type KnowledgeBase, writeJson } from '../packages/spec/src/index.ts'
import { against, inTurns, timeMs } from './timing.ts'

const { values } = parseArgs({
  options: {
    passages: { type: 'string', default: '100000' },
    files: { type: 'string', default: '100' },
    dimensions: { type: 'string', default: '64' },
  },
})
const [PASSAGES = 0, FILES = 0, DIMENSIONS = 0] = [values.passages, values.files, values.dimensions].map(Number)
const PER_FILE = PASSAGES / FILES
const QUESTIONS = 100

function seeded(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  return () => {
    state = (state + 0x6d2b79f5) | 0
    const mixed = Math.imul(state ^ (state >>> 15), state | 1)
    return ((Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b) ^ (mixed >>> 16)) >>> 0) / 2 ** 32
  }
}

/** One of the `among` commonest made-up words. As in a language, the nth has a frequency of about 1/n. */
const word = (random: () => number, among = 50_000) =>
  `w${[...String(Math.floor(among ** random()))].map((digit) => 'bcfhjkmpqv'[Number(digit)]).join('')}`
const words = (count: number, random: () => number, among?: number) =>
  Array.from({ length: count }, () => word(random, among)).join(' ')

const direction = (random: () => number) => Array.from({ length: DIMENSIONS }, () => random() - 0.5)
const SUBJECTS = Array.from({ length: 200 }, (_, subject) => direction(seeded(-2 - subject)))

/** Each text begins with its number, and is about three subjects, with some noise of its own. */
function vectorOf(number: number): number[] {
  const random = seeded(number)
  const parts = [1, 0.6, 0.4].map((weight) => ({ weight, subject: SUBJECTS[Math.floor(random() * SUBJECTS.length)] }))
  const vector = direction(random).map((noise, at) =>
    parts.reduce((sum, { weight, subject }) => sum + weight * (subject?.[at] ?? 0), noise * 0.4),
  )
  const length = Math.hypot(...vector)
  return vector.map((value) => value / length)
}

const embedder = await listen(async (request, response) => {
  const { input } = (await json(request)) as { input: string[] }
  response.end(
    writeJson({ data: input.map((text, index) => ({ index, embedding: vectorOf(Number.parseInt(text, 10)) })) }),
  )
})
const cleanUps: (() => Promise<unknown>)[] = [embedder.close]

/** A server of its own, with that many files. */
async function loaded(fileCount: number): Promise<{ api: ApiClient; base: KnowledgeBase }> {
  const storage = await createTestStorage(process.env.TEST_DATABASE_URL ? 'postgres' : 'embedded')
  const server = await serveBaton(['--port', '0', '--data', storage.dataDir], { env: storage.env })
  cleanUps.push(() => server.stop().then(storage.remove))
  const api = new ApiClient(server.url)
  const provider = { name: 'bench', preset: 'compatible', baseUrl: embedder.origin, model: 'none' } as const
  await api.trpc.providers.save.mutate({ ...provider, create: true })
  const section = (number: number) => `# ${number}\n${words(80, seeded(number + 2 * PASSAGES))}\n`
  const file = (index: number) => Array.from({ length: PER_FILE }, (_, at) => section(index * PER_FILE + at)).join('')
  const contents = Object.fromEntries(Array.from({ length: fileCount }, (_, index) => [`${index}.md`, file(index)]))
  const base = { files: await storeFiles(api, contents), embedding: { provider: 'bench', name: 'subjects' } }
  if ((await api.trpc.knowledge.status.mutate(base)).lacksPgvector) console.log('This Postgres has no pgvector.')
  const took = await timeMs(() => ingested(api, base, 2_000))
  console.log(`${fileCount * PER_FILE} passages in ${fileCount} files were ready after ${Math.round(took / 1000)} s`)
  return { api, base }
}

type Loaded = Awaited<ReturnType<typeof loaded>>

async function search({ api, base }: Loaded, query: string, topK?: number) {
  const { passages, warnings } = await api.trpc.knowledge.search.mutate({ base, query, topK })
  if (warnings.length > 0) throw new Error(warnings.join('\n'))
  return passages
}

/** Of the ten passages that are really nearest, the share that a question with no known word finds. */
async function recall(searched: Loaded): Promise<string> {
  const vectors = Array.from({ length: Object.keys(searched.base.files ?? {}).length * PER_FILE }, (_, at) =>
    vectorOf(at),
  )
  let found = 0
  for (let number = PASSAGES; number < PASSAGES + QUESTIONS; number++) {
    const asked = vectorOf(number)
    const cosines = vectors.map((vector) => vector.reduce((sum, value, at) => sum + value * (asked[at] ?? 0), 0))
    const tenth = Float64Array.from(cosines).sort().at(-10) ?? 0
    const passages = await search(searched, String(number), 10)
    found += passages.filter(({ location }) => (cosines[Number(location)] ?? 0) >= tenth).length
  }
  return `${((10 * found) / QUESTIONS).toFixed(1)}%`
}

try {
  const [small, large] = [await loaded(FILES / 10), await loaded(FILES)]
  const beside = { api: large.api, base: small.base }
  for (const [kind, among] of [
    ['Six words of any frequency', 50_000],
    ['Six of the 20 commonest words', 20],
  ] as const) {
    // No question is asked twice.
    const probe = (searched: Loaded) => {
      const random = seeded(among)
      return () =>
        timeMs(() => search(searched, `${PASSAGES + Math.floor(random() * PASSAGES)} ${words(6, random, among)}`))
    }
    const times = await inTurns(
      { small: probe(small), large: probe(large), beside: probe(beside) },
      { warmUp: 3, rounds: QUESTIONS },
    )
    console.log(
      `${kind}: ${against(times.large, times.small)}. The small base beside the large: ${against(times.beside, times.small)}`,
    )
  }
  for (const [name, searched] of Object.entries({ small, large, beside }))
    console.log(`Recall@10 against an exact search, ${name}: ${await recall(searched)}`)
} finally {
  for (const cleanUp of cleanUps) await cleanUp()
}
