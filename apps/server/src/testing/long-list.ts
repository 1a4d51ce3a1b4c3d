import { text } from 'node:stream/consumers'
import { listen, startScriptedModelServer } from '@baton/adapters/testing'
import type { Project } from '@baton/spec'
import { ApiClient } from './api-client.ts'
import { serveBaton } from './baton-process.ts'
import { createTestStorage } from './test-storage.ts'

const AT_A_TIME = 8

const projectFor = (ledgerUrl: string): Partial<Project> => ({
  limits: { modelCalls: 100_000, seconds: 3_600 },
  agents: {
    all: {
      kind: 'sequence',
      stages: [{ agent: 'clerk', forEach: 'rows()', task: '{{ item.id }}', concurrency: AT_A_TIME }],
    },
    clerk: {
      tools: {
        book: {
          kind: 'custom',
          parameters: { type: 'object', properties: { id: { type: 'string' } } },
          code: `export default async ({ id }) => (await fetch('${ledgerUrl}', { method: 'POST', body: id })).text()`,
          hosts: [ledgerUrl],
          timeoutSeconds: 600,
        },
      },
    },
  },
})

/** Once `after` rows are booked, the server is killed with all its items inside their model call, or inside their booking. */
export interface Kill {
  after: number
  inside: 'model' | 'booking'
}

/** Sends a table through a For each stage of the built server. Each row takes two model calls, and is booked in a ledger. */
export async function runLongList(rows: number, kills: Kill[] = []) {
  const booked: string[] = []
  const coming = [...kills]
  let held = 0
  let onAllHeld = () => {}
  async function pass(inside: Kill['inside']): Promise<void> {
    if (coming[0]?.inside !== inside || booked.length < coming[0].after) return
    if (++held === AT_A_TIME) onAllHeld()
    await new Promise(() => {})
  }
  const ledger = await listen(async (request, response) => {
    booked.push(await text(request))
    await pass('booking')
    response.end('Booked')
  })
  const model = await startScriptedModelServer(async ({ body, lastMessage }) => {
    await pass('model')
    const id = body.messages.find(({ role }) => role === 'user')?.content
    return lastMessage.role === 'user' ? { toolCalls: [{ name: 'book', arguments: { id } }] } : `Done ${id}`
  })
  const storage = await createTestStorage('embedded')
  const env = { OPENAI_BASE_URL: model.url, BATON_MODEL: 'scripted' }
  const serve = () => serveBaton(['--port', '0', '--data', storage.dataDir], { env })
  let server = await serve()
  try {
    const api = new ApiClient(server.url)
    const project = await api.createProject(projectFor(ledger.origin))
    const ids = Array.from({ length: rows }, (_, index) => `row-${index + 1}`)
    const data = Buffer.from(['id', ...ids].join('\n')).toString('base64')
    const attachments = [{ name: 'rows.csv', mediaType: 'text/csv', data }]
    const startedAt = performance.now()
    const { id } = await api.run(project, 'Book them all', { attachments, wait: false })
    while (coming.length > 0) {
      await new Promise<void>((resolve) => {
        onAllHeld = resolve
      })
      await server.stop('SIGKILL')
      coming.shift()
      held = 0
      server = await serve()
      api.url = server.url
    }
    const run = await api.ended(id)
    const ms = performance.now() - startedAt
    let logBytes = 0
    for await (const event of api.events(id)) logBytes += Buffer.byteLength(JSON.stringify(event))
    return { run, ids, booked, ms, logBytes }
  } finally {
    await server.stop()
    await Promise.all([ledger.close(), model.close(), storage.remove()])
  }
}
