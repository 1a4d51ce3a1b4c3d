// Measures how often a search returns the passage that answers a question. See docs/knowledge.md.
// The articles and the questions in bench/recall were written by a model, and are model-labelled.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ApiClient } from '../apps/server/src/testing/api-client.ts'
import { serveBaton } from '../apps/server/src/testing/baton-process.ts'
import { ingested, storeFiles } from '../apps/server/src/testing/knowledge-client.ts'
import { createTestStorage } from '../apps/server/src/testing/test-storage.ts'
import type { KnowledgeBase } from '../packages/spec/src/index.ts'
import questions from './recall/questions.json' with { type: 'json' }

const [baseUrl, model = 'default'] = process.argv.slice(2)
const folder = join(import.meta.dirname, 'recall')
const articles = readdirSync(folder).filter((name) => name.endsWith('.md'))

const storage = await createTestStorage(process.env.TEST_DATABASE_URL ? 'postgres' : 'embedded')
const server = await serveBaton(['--port', '0', '--data', storage.dataDir], { env: storage.env })
const api = new ApiClient(server.url)

async function measure(search: string, base: KnowledgeBase) {
  await ingested(api, base)
  const rows = []
  for (const [asked, labelled] of Object.entries(questions)) {
    const ranks: number[] = []
    for (const [query, heading] of Object.entries(labelled)) {
      const { passages, warnings } = await api.trpc.knowledge.search.mutate({ base, query })
      if (warnings.length > 0) throw new Error(warnings.join('\n'))
      ranks.push(passages.findIndex(({ location }) => location === heading))
    }
    const within = (count: number) => `${ranks.filter((rank) => rank >= 0 && rank < count).length}/${ranks.length}`
    rows.push({ search, asked, first: within(1), 'top 3': within(3), 'top 5': within(5) })
  }
  return rows
}

try {
  const contents = Object.fromEntries(articles.map((name) => [name, readFileSync(join(folder, name), 'utf8')]))
  const files = await storeFiles(api, contents)
  const rows = await measure('text', { files })
  if (baseUrl) {
    const provider = { name: 'bench', preset: 'compatible', baseUrl, model } as const
    await api.trpc.providers.save.mutate({ ...provider, apiKey: process.env.EMBEDDING_API_KEY, create: true })
    const base = { files, embedding: { provider: provider.name, name: model } }
    await api.trpc.knowledge.testEmbedding.mutate(base.embedding)
    const { lacksPgvector } = await api.trpc.knowledge.status.mutate(base)
    rows.push(...(await measure(lacksPgvector ? 'hybrid, plain SQL' : 'hybrid, pgvector', base)))
  }
  console.table(rows)
} finally {
  await server.stop()
  await storage.remove()
}
