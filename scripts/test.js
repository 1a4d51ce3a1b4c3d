import { ensureBrowser } from './browser.js'
import { binOf, runSideBySide } from './processes.js'
import { build } from './setup.js'

build()
process.env.TEST_BUILT = '1'
ensureBrowser()
await runSideBySide(
  [binOf('vitest'), 'run', '--project=!long'],
  [binOf('@playwright/test', { command: 'playwright' }), 'test'],
)
