import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { binOf, run } from './processes.js'

// The headless shell comes first, since it opens a page in less time.
const COMMANDS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

/** An installed Chrome or Chromium: the one in CHROME_PATH, on the PATH, or in its usual place. */
export function findBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)))
  return process.env.CHROME_PATH || [...onPath, ...APPLICATIONS].find((path) => existsSync(path))
}

/** Installs a browser if there is none: Debian's package as root, otherwise Playwright's own. */
export function ensureBrowser() {
  if (findBrowser()) return
  // Ubuntu has that file too, but its package only points at a snap.
  const isDebian = existsSync('/etc/dpkg/origins/debian') && !existsSync('/etc/dpkg/origins/ubuntu')
  if (isDebian && process.getuid?.() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    run('apt-get', ['update', '-qq'], { env })
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell'], { env })
  } else {
    run(process.execPath, [binOf('@playwright/test', { command: 'playwright' }), 'install', 'chromium'])
  }
}
