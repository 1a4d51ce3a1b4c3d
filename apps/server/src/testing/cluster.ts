import { type Script, startScriptedModelServer } from '@baton/adapters/testing'
import { ApiClient } from './api-client.ts'
import { type BatonProcess, serveBaton, startWorker } from './baton-process.ts'
import { createTestStorage, runSql } from './test-storage.ts'

/** An empty Postgres database and a scripted model, on which real processes of Baton can be started. */
export async function createCluster(script: Script, postgresUrl?: string) {
  const model = await startScriptedModelServer(script)
  const storage = await createTestStorage('postgres', postgresUrl)
  const shared = {
    ...storage.env,
    BATON_DATA_DIR: storage.dataDir,
    BATON_SECRET_KEY: 'the key that every process of this cluster shares',
    OPENAI_BASE_URL: model.url,
    BATON_MODEL: 'scripted',
  }
  const processes: Promise<BatonProcess>[] = []
  const keep = (starting: Promise<BatonProcess>) => {
    processes.push(starting)
    return starting
  }
  return {
    model,
    databaseUrl: storage.env.DATABASE_URL,
    /** A server that executes no runs. */
    async server(env: NodeJS.ProcessEnv = {}): Promise<ApiClient> {
      return new ApiClient((await keep(serveBaton(['--port', '0', '--no-worker'], { env: { ...shared, ...env } }))).url)
    },
    worker: (env: NodeJS.ProcessEnv = {}) => keep(startWorker({ env: { ...shared, ...env } })),
    sql: (query: string) => runSql(storage.env.DATABASE_URL ?? '', query),
    async close() {
      await Promise.allSettled(processes.map(async (starting) => (await starting).stop('SIGKILL')))
      await model.close()
      await storage.remove()
    },
  }
}
