// Compares the Conversations page's requests at 1,000 and at 100,000 conversations. See docs/reference/performance.md.
import assert from 'node:assert/strict'
import { ApiClient } from '../apps/server/src/testing/api-client.ts'
import { serveBaton } from '../apps/server/src/testing/baton-process.ts'
import { execIn } from '../apps/server/src/testing/database-contents.ts'
import { createTestStorage, type DatabaseKind } from '../apps/server/src/testing/test-storage.ts'
import { seedConversations } from './seed-conversations.ts'
import { against, inTurns, timed } from './timing.ts'
import { withPostgres } from './with-postgres.ts'

const DAY_MS = 86_400_000
const PAGE = 25

const daysAgo = (days: number) => new Date(Date.now() - days * DAY_MS).toISOString()

async function serveWith(count: number, kind: DatabaseKind, postgresUrl: string | undefined) {
  const storage = await createTestStorage(kind, postgresUrl)
  const env = { ...storage.env, BATON_DATA_DIR: storage.dataDir, BATON_SECRET_KEY: 'the key of a benchmark' }
  let server = await serveBaton(['--port', '0'], { env })
  const api = new ApiClient(server.url)
  const name = await api.createProject({ agents: { desk: {} }, triggers: { chat: { kind: 'chat', agent: 'desk' } } })
  const { id: projectId } = await api.trpc.projects.get.query({ name })
  await api.run(name, 'Hello')
  await server.stop()
  await execIn(storage, seedConversations(projectId, count))
  server = await serveBaton(['--port', '0'], { env })
  api.url = server.url

  const { transcripts } = api.trpc
  const list = (filter: object) => transcripts.list.query({ projectId, ...filter })
  const finding = (expected: number, filter: object) => async () =>
    assert.equal((await list(filter)).conversations.length, expected)
  const [rare] = (await list({ search: 'xylophone' })).conversations
  assert(rare?.customer)
  const { nextCursor } = await list({ to: daysAgo(90 * (1 - 55 / count)) })
  const requests = {
    'the first page': finding(PAGE, {}),
    'the oldest full page': finding(PAGE, { cursor: nextCursor }),
    'a transcript': () => transcripts.page.query({ projectId, conversationId: rare.id }),
    'a rare word': finding(1, { search: 'xylophone' }),
    'a word in 99%': finding(PAGE, { search: 'order' }),
    'two common words': finding(PAGE, { search: 'boots torn' }),
    'two common words that never meet': finding(0, { search: 'boots jacket' }),
    'a common and a rare word': finding(1, { search: 'order xylo' }),
    'a word in none': finding(0, { search: 'zeppelin' }),
    'an email address': finding(1, { search: 'customer77@example.com' }),
    'a run id': finding(1, { search: rare.matchingRunId }),
    'one customer': finding(1, { customer: rare.customer.id }),
    failed: finding(PAGE, { mark: 'failed' }),
    'waits for approval': finding(PAGE, { mark: 'waiting' }),
    'with a person': finding(PAGE, { mark: 'person' }),
    'rated down': finding(PAGE, { mark: 'rated-down' }),
    'a rare trigger': finding(PAGE, { channel: '/rare' }),
    'draft chats': finding(1, { side: 'draft' }),
    'a week long ago': finding(PAGE, { from: daysAgo(80), to: daysAgo(73) }),
  }
  return { requests, close: () => server.stop().then(storage.remove) }
}

async function compare(kind: DatabaseKind, postgresUrl?: string): Promise<void> {
  const [few, many] = await Promise.all([serveWith(1_000, kind, postgresUrl), serveWith(100_000, kind, postgresUrl)])
  try {
    console.log(`On ${kind}, 100,000 conversations against 1,000:`)
    for (const label of Object.keys(few.requests) as (keyof typeof few.requests)[]) {
      const probes = { few: timed(few.requests[label]), many: timed(many.requests[label]) }
      const times = await inTurns(probes, { warmUp: 3, rounds: 31 })
      console.log(`  ${label}: ${against(times.many, times.few)}`)
    }
  } finally {
    await Promise.all([few.close(), many.close()])
  }
}

const [only] = process.argv.slice(2)
if (only !== 'postgres') await compare('embedded')
if (only !== 'embedded') await withPostgres((url) => compare('postgres', url))
