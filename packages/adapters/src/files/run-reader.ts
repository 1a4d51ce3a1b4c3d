import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { pipeline } from 'node:stream/promises'
import { fileURLToPath } from 'node:url'
import { BatonError, readJson, writeJson } from '@baton/spec'
import type { Answers, ReaderMessage, ReaderRequest } from './reader/protocol.ts'

const SILENCE_MS = 120_000

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>

const unreadable = (message: string) => new BatonError('unreadable-file', message)

/**
 * Reads a file in a process of its own, since a parser can be made to take any amount of time and memory, and a
 * thread's limits do not count buffers. A BatonError means that the file itself is at fault.
 */
export async function* runReader<Wanted extends keyof Answers>(
  request: ReaderRequest<Wanted>,
  bytes: Bytes,
  signal?: AbortSignal,
): AsyncGenerator<Answers[Wanted]> {
  const script = fileURLToPath(new URL('./reader-process.js', import.meta.url))
  const child = spawn(process.execPath, [script, writeJson(request)], {
    env: {},
    stdio: ['pipe', 'pipe', 'ignore'],
    signal,
  })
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
      const message: ReaderMessage<Wanted> = readJson(line)
      if ('error' in message) throw unreadable(message.error)
      if ('answer' in message) yield message.answer
      watchdog.refresh()
    }
    const end = await ended
    signal?.throwIfAborted()
    if (end === 'SIGKILL' || end === 'SIGABRT')
      throw unreadable('Reading it takes too much time or memory. Split it, or save it in another format.')
    if (end !== 0) throw new Error(`The process that reads files ended with ${end}.`)
  } finally {
    clearTimeout(watchdog)
    child.kill('SIGKILL')
  }
}
