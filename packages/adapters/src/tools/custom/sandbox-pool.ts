import { Worker } from 'node:worker_threads'
import { FairPool } from '../fair-pool.ts'

const IDLE_MS = 30_000

/** A call takes its place here before it borrows a thread. */
export const sandboxPlaces = new FairPool(24)

const idle = new Map<Worker, NodeJS.Timeout>()

function takeWorker(): Worker {
  for (const [worker, retirement] of idle) {
    clearTimeout(retirement)
    idle.delete(worker)
    worker.ref()
    return worker
  }
  const resourceLimits = { maxOldGenerationSizeMb: 192, stackSizeMb: 16 }
  const worker = new Worker(new URL('./sandbox-worker.js', import.meta.url), { env: {}, execArgv: [], resourceLimits })
  // A call that has the thread hears of its errors too.
  return worker.on('error', () => {}).on('exit', () => idle.delete(worker))
}

function putBack(worker: Worker): void {
  worker.unref()
  const retire = () => idle.delete(worker) && worker.terminate()
  idle.set(worker, setTimeout(retire, IDLE_MS).unref())
}

/** Lends a thread to one call. It is used again only if `work` resolves; otherwise it is ended, whatever it is doing. */
export async function withSandboxThread<T>(signal: AbortSignal, work: (worker: Worker) => Promise<T>): Promise<T> {
  signal.throwIfAborted()
  const worker = takeWorker()
  try {
    const result = await work(worker)
    putBack(worker)
    return result
  } catch (error) {
    await worker.terminate()
    throw error
  }
}
