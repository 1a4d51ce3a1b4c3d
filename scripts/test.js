import { ensureBrowser } from './browser.js'
import { binOf, runSideBySide } from './processes.js'
import { build } from './setup.js'

build()
ensureBrowser()
await runSideBySide(
  [binOf('vitest'), 'run', '--project=!long'],
  [binOf('@playwright/test', { command: 'playwright' }), 'test'],
)
