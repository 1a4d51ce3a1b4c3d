// Reads a file from standard input, and prints its passages. It is JavaScript, so that it also starts from the source.
import { once } from 'node:events'
import { buffer } from 'node:stream/consumers'
import { Worker } from 'node:worker_threads'
import { readSections } from './read-sections.js'
import { splitText } from './split-text.js'

const MAX_MEMORY_BYTES = 1.5 * 1024 ** 3
const MAX_PASSAGES = 100_000
/** Storing a batch holds up the embedded database, and with it the server. */
const BATCH_PASSAGES = 50
const MAX_LOCATION_CHARS = 300

// Only another thread can stop a parser that never yields.
new Worker(
  `setInterval(() => {
    if (process.memoryUsage.rss() > ${MAX_MEMORY_BYTES}) process.kill(process.pid, 'SIGKILL')
  }, 100)`,
  { eval: true },
).unref()

// Parsers print their warnings.
console.log = console.info = console.error

/** @param {import('./read-passages.ts').ReaderMessage} message */
async function send(message) {
  // JSON has no raw tab, so one marks a whole line. `readline` would also break at these two characters.
  const line = JSON.stringify(message).replace(/[\u2028\u2029]/g, '\\n')
  if (!process.stdout.write(`${line}\t\n`)) await once(process.stdout, 'drain')
}

/** Postgres can store neither U+0000 nor half a surrogate pair. */
const storable = (/** @type {string} */ text) => text.replace(/[\0\p{Cs}]/gu, '')

const format = /** @type {import('@baton/spec').FileFormat} */ (process.argv[2])
/** @type {import('./read-passages.ts').PassageBatch['passages']} */
const passages = []
/** @type {number[]} */
const barePages = []
let count = 0
let done = 0
try {
  for await (const section of readSections(format, await buffer(process.stdin))) {
    const location = section.location && storable(section.location.slice(0, MAX_LOCATION_CHARS))
    for (const { text, end } of splitText(section.text)) {
      if (++count > MAX_PASSAGES)
        throw new Error(`It has more than ${MAX_PASSAGES.toLocaleString('en')} passages, which is the limit. Split it.`)
      if (passages.push({ location: location || undefined, text: storable(text) }) < BATCH_PASSAGES) continue
      await send({ passages: passages.splice(0), progress: done + (section.share * end) / section.text.length })
    }
    done += section.share
    if (section.barePage) barePages.push(section.barePage)
  }
  await send({ passages, progress: 1, barePages })
} catch (error) {
  await send({ error: storable(/** @type {Error} */ (error).message) })
}
