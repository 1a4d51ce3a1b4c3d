import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { pipeline } from 'node:stream/promises'
import { fileURLToPath } from 'node:url'
import { BatonError, type FileFormat, readJson } from '@baton/spec'

const SILENCE_MS = 120_000

export interface PassageBatch {
  passages: { location?: string; text: string }[]
  /** How much of the file has been read, from 0 to 1. */
  progress: number
  /** In the last batch: the pages that have no text. */
  barePages?: number[]
}

export type ReaderMessage = PassageBatch | { error: string }

const unreadable = (message: string) => new BatonError('unreadable-file', message)

/**
 * Cuts a file into passages, always the same ones. It works in a process of its own, since a parser can be made to
 * take any amount of time and memory, and a thread's limits do not count buffers.
 * A BatonError means that the file itself is at fault.
 */
export async function* readPassages(
  format: FileFormat,
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  signal?: AbortSignal,
): AsyncGenerator<PassageBatch> {
  const script = fileURLToPath(new URL('./reader-process.js', import.meta.url))
  const child = spawn(process.execPath, [script, format], { env: {}, stdio: ['pipe', 'pipe', 'ignore'], signal })
  const ended = new Promise<unknown>((resolve) =>
    child.on('error', resolve).on('close', (status, killer) => resolve(status ?? killer)),
  )
  const watchdog = setTimeout(() => child.kill('SIGKILL'), SILENCE_MS)
  try {
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
    await pipeline(bytes, child.stdin)
    for await (const line of { [Symbol.asyncIterator]: () => lines }) {
      // A process that is killed can leave half a line.
      if (!line.endsWith('\t')) break
      const message: ReaderMessage = readJson(line)
      if ('error' in message) throw unreadable(message.error)
      yield message
      watchdog.refresh()
    }
    const end = await ended
    if (end === 'SIGKILL' || end === 'SIGABRT')
      throw unreadable('Reading it takes too much time or memory. Split it, or save it in another format.')
    if (end !== 0) throw new Error(`The process that reads files ended with ${end}.`)
  } finally {
    clearTimeout(watchdog)
    child.kill('SIGKILL')
  }
}
