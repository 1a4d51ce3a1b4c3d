import { ensureBrowser } from './browser.js'
import { binOf, run } from './processes.js'
import { build } from './setup.js'

build()
ensureBrowser()
run(process.execPath, [binOf('vitest'), 'run'])
run(process.execPath, [binOf('@playwright/test', { command: 'playwright' }), 'test'])
