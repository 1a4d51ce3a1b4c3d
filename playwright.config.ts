import { defineConfig } from '@playwright/test'
import { findBrowser } from './scripts/browser.js'

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  // Each worker has a server and a browser of its own.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, since they are reached only by a test that fails.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    // Nothing fades, so axe never measures a colour on its way.
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      // A page lives for seconds, too short a time for optimizing its scripts to pay.
      args: ['--js-flags=--no-maglev --no-turbofan'],
    },
  },
})
