import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { binOf, root, run } from './processes.js'

const STAMPS = join(root, 'node_modules', '.baton')

/** @type {import('node:child_process').SpawnSyncOptions} Standard output is left to the command that was asked for. */
const quiet = { stdio: ['ignore', 2, 2] }

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path]
  const names = readdirSync(join(root, path)).filter((name) => name !== 'node_modules' && !name.endsWith('.test.ts'))
  return names.sort().flatMap((name) => filesAt(join(path, name)))
}

/**
 * Does a step, unless its output is there and its inputs are what they were when it was last done.
 * @param {{ name: string, title: string, inputs: string[], output: string }} step
 * @param {() => void} work
 */
function once({ name, title, inputs, output }, work) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesAt)) hash.update(file).update(readFileSync(join(root, file)))
  const digest = hash.digest('hex')
  const stamp = join(STAMPS, name)
  if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return

  console.error(`${title}…`)
  rmSync(stamp, { force: true })
  work()
  mkdirSync(STAMPS, { recursive: true })
  writeFileSync(stamp, digest)
}

function install() {
  const inputs = ['pnpm-lock.yaml', 'pnpm-workspace.yaml']
  once({ name: 'install', title: 'Installing dependencies', inputs, output: 'node_modules/.modules.yaml' }, () => {
    const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
    // `npm pack --dry-run` and `npm install -g` pass their flags down, where they would keep anything from being installed.
    const inherited = /^npm_config_(dry_run|global|prefix|location|json|omit|production)$/i
    const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !inherited.test(key)))
    const flags = ['--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false']
    run('npx', ['--yes', packageManager, 'install', ...flags], { ...quiet, env, shell: process.platform === 'win32' })
  })
}

/** Makes the source ready to run: dependencies, and the database client. */
export function setUp() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    console.error(`Baton needs Node 20.19, 22.12 or later, and this is Node ${process.versions.node}. Upgrade Node.`)
    process.exit(1)
  }
  install()
  const inputs = ['pnpm-lock.yaml', 'prisma']
  once(
    {
      name: 'client',
      title: 'Generating the database client',
      inputs,
      output: 'apps/server/src/platform/database/generated',
    },
    () => {
      // `generate` never uses the schema engine, but downloads it unless this names some executable.
      const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' }
      run(process.execPath, [binOf('prisma'), 'generate', '--no-hints'], { ...quiet, env })
    },
  )
}

/** Sets up, and builds the command line, the SDK and the web app into `dist`. */
export function build() {
  setUp()
  const shared = ['pnpm-lock.yaml', 'tsconfig.base.json', 'packages']
  const inputs = [...shared, 'apps/server/src', 'scripts', 'package.json']
  once({ name: 'server', title: 'Building the server', inputs, output: 'dist/baton.js' }, () => {
    run(process.execPath, ['scripts/bundle-server.js'], quiet)
    run(process.execPath, ['scripts/bundle-types.js'], quiet)
    run(process.execPath, ['--import', 'tsx', 'scripts/write-schema.ts'], quiet)
  })
  // Help is built from these.
  const docs = ['docs', 'examples', 'README.md', 'CHANGELOG.md']
  once(
    {
      name: 'web',
      title: 'Building the web app',
      inputs: [...shared, ...docs, 'apps/web'],
      output: 'dist/web/index.html',
    },
    () => {
      const options = { ...quiet, cwd: join(root, 'apps/web'), env: { ...process.env, NODE_ENV: 'production' } }
      for (const mode of ['production', 'hosted', 'embed']) {
        run(
          process.execPath,
          [binOf('vite', { from: 'apps/web' }), 'build', '--mode', mode, '--logLevel', 'warn'],
          options,
        )
      }
    },
  )
}
