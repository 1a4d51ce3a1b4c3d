// These scripts are plain JavaScript on Node's own modules, because they run before anything is installed.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = dirname(dirname(fileURLToPath(import.meta.url)))

/**
 * Runs a command to its end, and ends this process too if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) console.error(`Could not run ${command}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * The script behind an installed package's command. Node can run it on any system, with no shell.
 * @param {string} packageName
 * @param {{ command?: string, from?: string }} [options] `from` is the workspace folder that depends on the package.
 */
export function binOf(packageName, { command = packageName, from = '.' } = {}) {
  const manifest = createRequire(join(root, from, 'package.json')).resolve(`${packageName}/package.json`)
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8'))
  return join(dirname(manifest), typeof bin === 'string' ? bin : bin[command])
}

/**
 * Starts Node scripts that run until they are stopped. When one ends, or this process is told to, they all do.
 * @param {{ args: string[], cwd?: string, env?: NodeJS.ProcessEnv }[]} scripts
 */
export function runTogether(scripts) {
  const children = scripts.map(({ args, ...options }) =>
    spawn(process.execPath, args, { stdio: 'inherit', ...options }),
  )
  const stop = () => {
    for (const child of children) child.kill('SIGTERM')
  }
  process.on('SIGINT', stop).on('SIGTERM', stop)
  for (const child of children) {
    child.on('exit', (status) => {
      process.exitCode ??= status ?? 1
      stop()
    })
  }
}

/**
 * Runs Node scripts at the same time, each to its end. The output of all but the first is held until they have ended.
 * @param {string[][]} scripts
 */
export async function runSideBySide(...scripts) {
  const results = scripts.map(async (args, index) => {
    const child = spawn(process.execPath, args, { cwd: root, stdio: index === 0 ? 'inherit' : 'pipe' })
    /** @type {Buffer[]} */
    const output = []
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk))
    const [status] = await once(child, 'close')
    return { status, output }
  })
  for (const { status, output } of await Promise.all(results)) {
    process.stdout.write(Buffer.concat(output))
    if (status !== 0) process.exitCode = 1
  }
}
