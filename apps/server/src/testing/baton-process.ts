import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { packageRoot } from '../platform/package-root.ts'

interface Launch {
  env?: NodeJS.ProcessEnv
  cwd?: string
  /** The script to run; by default the built command line. */
  bin?: string
}

export interface BatonProcess {
  /** Empty for a worker. */
  url: string
  pid: number
  /** All that it has printed. */
  output(): string
  /** Sends a signal that does not end the process, such as SIGSTOP. */
  signal(signal: NodeJS.Signals): void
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

function startProcess(args: string[], options: Launch): Promise<BatonProcess> {
  const child = launch(args, options)
  const exited = exitOf(child)
  const printed: string[] = []
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => printed.push(String(chunk)))
  child.stderr.pipe(process.stderr, { end: false })
  const signal: BatonProcess['signal'] = (name) => child.kill(name)
  const stop: BatonProcess['stop'] = (name = 'SIGINT') => {
    signal(name)
    return exited
  }
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const ready = /is ready(?: at (\S+))?/.exec(String(chunk))
      if (ready) resolve({ url: ready[1] ?? '', pid: child.pid ?? 0, output: () => printed.join(''), signal, stop })
    })
    exited.then((status) => reject(new Error(`baton ${args[0]} ended with status ${status} before it was ready.`)))
  })
}

/** Starts the built `baton serve` in a process of its own, and resolves when it is ready. */
export const serveBaton = (args: string[], options: Launch = {}) => startProcess(['serve', ...args], options)

export const startWorker = (options: Launch) => startProcess(['worker'], options)
