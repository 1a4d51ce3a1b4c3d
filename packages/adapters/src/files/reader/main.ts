// The reader's process. It takes a request as its argument and a file on standard input, and prints its answers.
import { once } from 'node:events'
import { buffer } from 'node:stream/consumers'
import { Worker } from 'node:worker_threads'
import { readJson, writeJson } from '@baton/spec/json'
import { answer } from './answer.ts'
import { Unreadable } from './document.ts'
import type { ReaderMessage, ReaderRequest } from './protocol.ts'

const MAX_MEMORY_BYTES = 1.5 * 1024 ** 3

// Only another thread can stop a parser that never yields.
new Worker(
  `setInterval(() => {
    if (process.memoryUsage.rss() > ${MAX_MEMORY_BYTES}) process.kill(process.pid, 'SIGKILL')
  }, 100)`,
  { eval: true },
).unref()

// Parsers print their warnings.
console.log = console.info = console.error

function print(message: ReaderMessage): boolean {
  // JSON has no raw tab, so one marks a whole line. `readline` would also break at these two characters.
  const line = writeJson(message).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')
  return process.stdout.write(`${line}\t\n`)
}

try {
  const request: ReaderRequest = readJson(process.argv[2] ?? '')
  for await (const each of answer(request, await buffer(process.stdin), () => print({ isBusy: true })))
    if (!print({ answer: each })) await once(process.stdout, 'drain')
} catch (error) {
  const { message } = error as Error
  print({ error: error instanceof Unreadable ? message : `It could not be read (${message}). Save it again.` })
}
