import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { packageRoot } from '../package-root.ts'

interface Launch {
  env?: NodeJS.ProcessEnv
  cwd?: string
  /** The script to run; by default the built command line. */
  bin?: string
}

export interface BatonProcess {
  url: string
  /** Resolves with the exit status once the process has gone. */
  stop(signal?: NodeJS.Signals): Promise<number | null>
}

/** With none of the developer's own settings, and away from their `.env`. */
function launch(
  args: string[],
  { env, cwd = join(packageRoot, 'dist'), bin = join(packageRoot, 'dist', 'baton.js') }: Launch,
) {
  return spawn(process.execPath, [bin, ...args], { cwd, env: { PATH: process.env.PATH, ...env }, stdio: 'pipe' })
}

const exitOf = async (child: ChildProcess): Promise<number | null> => (await once(child, 'close'))[0]

/** Runs the built command line to its end. */
export async function runBaton(args: string[], options: Launch = {}) {
  const child = launch(args, options)
  const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), exitOf(child)])
  return { stdout, stderr, status }
}

/** Starts the built `baton serve` in a process of its own, and resolves when it is ready. */
export function serveBaton(args: string[], options: Launch = {}): Promise<BatonProcess> {
  const child = launch(['serve', ...args], options)
  const exited = exitOf(child)
  child.stderr.pipe(process.stderr, { end: false })
  const stop: BatonProcess['stop'] = (signal = 'SIGTERM') => {
    child.kill(signal)
    return exited
  }
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const url = /http:\S+/.exec(String(chunk))?.[0]
      if (url) resolve({ url, stop })
    })
    exited.then((status) => reject(new Error(`baton serve ended with status ${status} before it was ready.`)))
  })
}
