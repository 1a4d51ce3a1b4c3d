import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startScriptedModelServer } from '@baton/adapters/testing'
import { packageRoot, VERSION } from '../platform/package-root.ts'
import { ApiClient } from './api-client.ts'
import { runBaton, serveBaton } from './baton-process.ts'
import { createSampleData, SAMPLE_SECRET_KEY, sampleScript } from './sample-data.ts'
import { createTestStorage } from './test-storage.ts'

// Writes this release's fixture: a backup of a real Baton, and beside it what that Baton's API said of its data.

const fixture = join(packageRoot, 'apps', 'server', 'fixtures', VERSION)
const model = await startScriptedModelServer(sampleScript)
const { dataDir, remove } = await createTestStorage('embedded')
const env = {
  BATON_DATA_DIR: dataDir,
  BATON_SECRET_KEY: SAMPLE_SECRET_KEY,
  BATON_MODEL: 'scripted',
  OPENAI_BASE_URL: model.url,
}
try {
  const baton = await serveBaton(['--port', '0'], { env })
  const data = await createSampleData(new ApiClient(baton.url), model.url).finally(baton.stop)
  const { status, stderr } = await runBaton(['backup', `${fixture}.backup`, '--force'], { env })
  if (status !== 0) throw new Error(stderr)
  writeFileSync(`${fixture}.json`, JSON.stringify(data, null, 2))
  console.log(`Wrote ${fixture}.backup and ${fixture}.json`)
} finally {
  await Promise.all([model.close(), remove()])
}
