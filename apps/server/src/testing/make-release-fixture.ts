import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startScriptedModelServer } from '@baton/adapters/testing'
import { wordingScript } from '../analysis/experiments/testing/wording-shop.ts'
import { packageRoot, VERSION } from '../platform/package-root.ts'
import { ApiClient } from './api-client.ts'
import { runBaton, serveBaton } from './baton-process.ts'
import { createSampleData, SAMPLE_SECRET_KEY, sampleScript } from './sample-data.ts'
import { createSampleShop, shopAssistant } from './sample-shop.ts'
import { createTestStorage } from './test-storage.ts'

// Writes this release's fixture: a backup of a real Baton, and beside it what that Baton's API said of its data.

const fixture = join(packageRoot, 'apps', 'server', 'fixtures', VERSION)
let script = sampleScript
const model = await startScriptedModelServer((request) => script(request))
const { dataDir, remove } = await createTestStorage('embedded')
const env = {
  BATON_DATA_DIR: dataDir,
  BATON_SECRET_KEY: SAMPLE_SECRET_KEY,
  BATON_MODEL: 'scripted',
  OPENAI_BASE_URL: model.url,
}

async function fill(baton: ApiClient) {
  // First, since the sample data ends with a list of all secrets.
  script = wordingScript({ 'Shop Assistant': shopAssistant })
  const shop = await createSampleShop(baton)
  script = sampleScript
  return { ...(await createSampleData(baton, model.url)), shop }
}

try {
  const baton = await serveBaton(['--port', '0'], { env })
  const data = await fill(new ApiClient(baton.url)).finally(baton.stop)
  const { status, stderr } = await runBaton(['backup', `${fixture}.backup`, '--force'], { env })
  if (status !== 0) throw new Error(stderr)
  writeFileSync(`${fixture}.json`, JSON.stringify(data, null, 2))
  console.log(`Wrote ${fixture}.backup and ${fixture}.json`)
} finally {
  await Promise.all([model.close(), remove()])
}
