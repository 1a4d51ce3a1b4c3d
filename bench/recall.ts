// Measures retrieval on a test collection that people have labelled, beside plain BM25. See docs/reference/knowledge.md.
/// <reference path="./recall/wink.d.ts" />
import bm25 from 'wink-bm25-text-search'
import nlp from 'wink-nlp-utils'
import { ApiClient } from '../apps/server/src/testing/api-client.ts'
import { serveBaton } from '../apps/server/src/testing/baton-process.ts'
import { ingested, storeFiles } from '../apps/server/src/testing/knowledge-client.ts'
import { createTestStorage } from '../apps/server/src/testing/test-storage.ts'
import { type KnowledgeBase, MAX_TOP_K } from '../packages/spec/src/index.ts'
import { readCollection } from './recall/read-collection.ts'

const [folder, baseUrl, model = 'default'] = process.argv.slice(2)
if (!folder) throw new Error('Usage: tsx bench/recall.ts FOLDER [EMBEDDING_URL MODEL]')
const { documents, questions } = readCollection(folder)

/** Returns documents' ids, the best first. */
type Search = (query: string) => Promise<number[]>

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)
const mean = (values: number[]) => sum(values) / values.length
const gain = (hits: boolean[]) => sum(hits.slice(0, 10).map((isHit, rank) => (isHit ? 1 / Math.log2(rank + 2) : 0)))

let baseline: number[] | undefined
/** The first search that is measured is the one that the others are compared with, question by question. */
async function measure(name: string, search: Search): Promise<void> {
  const [ndcg, recall]: [number[], number[]] = [[], []]
  for (const { query, relevant } of questions) {
    const hits = [...new Set(await search(query))].map((id) => relevant.has(id))
    ndcg.push(gain(hits) / gain([...relevant].map(() => true)))
    recall.push(hits.slice(0, 5).filter(Boolean).length / relevant.size)
  }
  baseline ??= ndcg
  const leads = ndcg.map((value, index) => value - (baseline?.[index] ?? 0))
  const lead = mean(leads)
  const margin = 1.96 * Math.sqrt(mean(leads.map((each) => (each - lead) ** 2)) / (leads.length - 1))
  const comparison = ndcg === baseline ? '' : `; nDCG ahead by ${lead.toFixed(3)} ± ${margin.toFixed(3)}`
  console.log(`${name}: nDCG@10 ${mean(ndcg).toFixed(3)}, recall@5 ${mean(recall).toFixed(3)}${comparison}`)
}

/** With stemming and stop words, k1 = 1.2 and b = 0.75. */
function plainBm25(texts: { id: number; text: string }[]): Search {
  const engine = bm25()
  engine.defineConfig({ fldWeights: { text: 1 } })
  engine.definePrepTasks([nlp.string.lowerCase, nlp.string.tokenize0, nlp.tokens.removeWords, nlp.tokens.stem])
  for (const [index, { text }] of texts.entries()) engine.addDoc({ text }, index)
  engine.consolidate()
  return async (query) => engine.search(query, MAX_TOP_K).map(([index]) => texts[Number(index)]?.id ?? 0)
}

const storage = await createTestStorage(process.env.TEST_DATABASE_URL ? 'postgres' : 'embedded')
const server = await serveBaton(['--port', '0', '--data', storage.dataDir], { env: storage.env })
const api = new ApiClient(server.url)

/** A document is a section, whose heading ends in a mark that tells its id and is no word that a question has. */
const idOf = (location = '') => Number(/(\d+)\)$/.exec(location)?.[1])
const markdown = documents
  .map(({ id, title, text }) => `# ${title.slice(0, 250)} (${1e6 + id})\n\n${text}\n`)
  .join('\n')

async function baton(base: KnowledgeBase): Promise<Search> {
  await ingested(api, base)
  return async (query) => {
    const { passages, warnings } = await api.trpc.knowledge.search.mutate({ base, query, topK: MAX_TOP_K })
    if (warnings.length > 0) throw new Error(warnings.join('\n'))
    return passages.map(({ location }) => idOf(location) - 1e6)
  }
}

try {
  const base = { files: await storeFiles(api, { 'collection.md': markdown }) }
  const [{ passages: total = 0 } = {}] = await ingested(api, base)
  const passages: { id: number; text: string }[] = []
  while (passages.length < total) {
    const page = await api.trpc.knowledge.passages.mutate({ base, name: 'collection.md', offset: passages.length })
    passages.push(
      ...page.passages.map(({ location, text }) => ({ id: idOf(location) - 1e6, text: `${location} ${text}` })),
    )
  }
  console.log(`${documents.length} documents in ${total} passages, and ${questions.length} questions`)

  await measure(
    'BM25, whole documents',
    plainBm25(documents.map(({ id, title, text }) => ({ id, text: `${title} ${text}` }))),
  )
  await measure("BM25, Baton's passages", plainBm25(passages))
  await measure('Baton, words only', await baton(base))
  if (baseUrl) {
    const provider = { name: 'bench', preset: 'compatible', baseUrl, model } as const
    await api.trpc.providers.save.mutate({ ...provider, apiKey: process.env.EMBEDDING_API_KEY, create: true })
    const embedding = { provider: provider.name, name: model }
    await api.trpc.knowledge.testEmbedding.mutate(embedding)
    await measure('Baton, hybrid', await baton({ ...base, embedding }))
  }
} finally {
  await server.stop()
  await storage.remove()
}
