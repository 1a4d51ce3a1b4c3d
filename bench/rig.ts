import assert from 'node:assert/strict'
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { ApiClient, example } from '../apps/server/src/testing/api-client.ts'
import { serveBaton } from '../apps/server/src/testing/baton-process.ts'
import { createTestStorage, type DatabaseKind, runSql } from '../apps/server/src/testing/test-storage.ts'
import { bareSupportDesk } from './bare-support-desk.ts'
import type { Job } from './timing.ts'

export const QUESTION =
  'The boots in order 20817 are too small. Can I send them back, and when would a new pair arrive?'

/** One line of the table. */
export interface Row {
  measure: string
  figure: string
  target: string
  isMet: boolean
}

export type Measure = (rig: Rig) => Promise<Row[]>

/** Starts what one measure needs, and ends it all. */
export class Rig {
  private readonly closers: (() => unknown)[] = []

  constructor(readonly postgresUrl: string) {}

  defer(close: () => unknown): void {
    this.closers.push(close)
  }

  /** A model server that takes `delayMs` for each call, and the floor on it. */
  async model(delayMs = 0) {
    const server = fork(new URL('./model-server.ts', import.meta.url), [String(delayMs)])
    this.defer(() => server.kill())
    const [url] = await Promise.race([once(server, 'message'), once(server, 'exit')])
    assert(typeof url === 'string', 'The model server did not start.')
    const bare = bareSupportDesk(example('support-desk'), url)
    const answer = await bare(QUESTION)
    /** A job that fails unless it gives the floor's answer. */
    const checked =
      (ask: (question: string) => Promise<unknown>): Job =>
      async () =>
        assert.equal(await ask(QUESTION), answer)
    return { url, checked, floor: checked(bare) }
  }

  /** The built `baton serve` on a new database, with the support desk published. */
  async baton(kind: DatabaseKind, model: Awaited<ReturnType<Rig['model']>>) {
    const storage = await createTestStorage(kind, this.postgresUrl)
    const env = { ...storage.env, OPENAI_BASE_URL: model.url, BATON_MODEL: 'scripted' }
    const start = () => serveBaton(['--port', '0', '--data', storage.dataDir], { env })
    let server = await start()
    this.defer(() => server.stop().then(storage.remove))
    const api = new ApiClient(server.url)
    const project = await api.createProject(example('support-desk'))
    await api.send('POST', `/api/v1/projects/${project}/publish`)
    const turnOf = (conversationId?: string) =>
      model.checked(async (question) => (await api.run(project, question, { draft: false, conversationId })).output)
    return {
      api,
      project,
      run: turnOf(),
      turnOf,
      pid: () => server.pid,
      sql: (statement: string) => runSql(storage.env.DATABASE_URL ?? '', statement),
      /** Returns the milliseconds from the new process's launch until it is ready. */
      async restart(): Promise<number> {
        await server.stop()
        const launchedAt = performance.now()
        server = await start()
        api.url = server.url
        return performance.now() - launchedAt
      },
    }
  }

  async close(): Promise<void> {
    for (const close of this.closers.reverse()) await close()
  }
}
