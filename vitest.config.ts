import { configDefaults, defineConfig, type Plugin } from 'vitest/config'

/** The files that replace a module, which they must not do for the others. */
const MOCKING = ['apps/server/src/workspace/backup/later-schema.test.ts']

/** Those that `npm run test:long` adds. */
const LONG = [
  'apps/server/src/runtime/worker/chaos.test.ts',
  'apps/server/src/runtime/worker/long-list.test.ts',
  'apps/server/src/package.test.ts',
  'apps/server/src/ingress/triggers/real-mail.test.ts',
]

/**
 * Each file is read by a process of its own, which from its source takes several times as long to start. `npm test`
 * has just built it, and says so in TEST_BUILT.
 */
const builtReader: Plugin = {
  name: 'built-reader',
  transform(code, id) {
    if (!process.env.TEST_BUILT || !id.endsWith('/files/run-reader.ts')) return undefined
    const built = new URL('dist/server/reader-process.js', import.meta.url)
    return { code: code.replace('./reader-process.js', built.href), map: null }
  },
}

const shared = {
  setupFiles: 'apps/server/src/testing/reset-globals.ts',
  testTimeout: 90_000,
  hookTimeout: 90_000,
  maxConcurrency: 10,
}

export default defineConfig({
  test: {
    globalSetup: 'apps/server/src/testing/global-setup.ts',
    // Several files mostly wait for a clock.
    maxWorkers: 4,
    projects: [
      {
        plugins: [builtReader],
        test: {
          ...shared,
          name: 'all',
          include: ['{apps,packages}/*/src/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...MOCKING, ...LONG],
          // Loading the server and compiling the embedded database anew for each file would take minutes.
          isolate: false,
          // Fewer collections, and no helper threads for them: the workers use every core as it is.
          execArgv: ['--max-semi-space-size=64', '--single-threaded-gc', '--no-flush-bytecode'],
        },
      },
      { test: { ...shared, name: 'mocking', include: MOCKING } },
      { test: { ...shared, name: 'long', include: LONG } },
    ],
  },
})
