import { type Script, type ScriptedModelServer, startScriptedModelServer } from '@baton/adapters/testing'
import { afterAll, beforeAll, beforeEach, describe, onTestFinished } from 'vitest'
import { type RunningBaton, startBaton } from '../api/server/start-baton.ts'
import { ApiClient } from './api-client.ts'
import { createServerStorage, type DatabaseKind, type TestStorage } from './test-storage.ts'

/** The real server on a real database, with a scripted model as its default provider. */
export class TestServer extends ApiClient {
  /** What the model answers. Each test sets its own. */
  script: Script = () => 'OK'
  model!: ScriptedModelServer
  storage!: TestStorage
  private server: RunningBaton | undefined

  async start(env: NodeJS.ProcessEnv = {}): Promise<void> {
    this.server = await startBaton({
      address: { host: '127.0.0.1', port: 0 },
      dataDir: this.storage.dataDir,
      worker: true,
      env: { ...this.storage.env, OPENAI_BASE_URL: this.model.url, BATON_MODEL: 'scripted', ...env },
    })
    this.url = this.server.url ?? ''
  }

  async stop(): Promise<void> {
    await this.server?.close()
  }

  /** The requests that the model got for the agent with this role. */
  requestsOf(role: string) {
    return this.model.requests.filter(({ system }) => system.split('\n')[0] === `Your role: ${role}`)
  }
}

/** Gives each test a model that has been asked nothing, and leaves nothing behind after the last. */
export function resetAndRemove(baton: Pick<TestServer, 'script' | 'model' | 'storage' | 'stop'>): void {
  beforeEach(() => {
    baton.script = () => 'OK'
    baton.model.requests.length = 0
  })
  afterAll(async () => {
    await baton.stop()
    await baton.model.close()
    await baton.storage.remove()
  })
}

/** A server for the tests of the enclosing file or `describe`. */
export function setUpTestServer(kind: DatabaseKind = 'embedded'): TestServer {
  const baton = new TestServer('')
  beforeAll(async () => {
    baton.model = await startScriptedModelServer((request) => baton.script(request))
    baton.storage = await createServerStorage(kind)
    await baton.start()
  })
  resetAndRemove(baton)
  return baton
}

export function onEachDatabase(tests: (kind: DatabaseKind) => void): void {
  describe('on embedded', () => tests('embedded'))
  describe.skipIf(!process.env.TEST_DATABASE_URL)('on postgres', () => tests('postgres'))
}

/** A server for the current test alone, on a storage that may have data already. */
export async function startOnStorage(storage: TestStorage, script: Script, env?: NodeJS.ProcessEnv) {
  const baton = new TestServer('')
  baton.storage = storage
  baton.script = script
  baton.model = await startScriptedModelServer((request) => baton.script(request))
  onTestFinished(() => baton.stop().then(baton.model.close))
  await baton.start(env)
  return baton
}
