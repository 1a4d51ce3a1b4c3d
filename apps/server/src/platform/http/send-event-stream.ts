import { PassThrough, pipeline } from 'node:stream'
import type { FastifyReply } from 'fastify'

const KEEP_ALIVE_MS = 5_000

/** The data of an event is one line. */
export type ServerSentEvent = string | { id: number; data: string }

/**
 * Takes the next event only when the caller has read the ones before. Comments go in between, so that no proxy takes the
 * silence for an end. `events` must end soon after the caller has gone: see `hangUpSignal`.
 */
export function sendEventStream(reply: FastifyReply, events: AsyncIterable<ServerSentEvent>): FastifyReply {
  async function* frames() {
    yield ': connected\n\n'
    for await (const event of events) {
      yield typeof event === 'string' ? `data: ${event}\n\n` : `id: ${event.id}\ndata: ${event.data}\n\n`
    }
  }
  const stream = new PassThrough()
  const timer = setInterval(
    () => stream.writable && !stream.writableNeedDrain && stream.write(': waiting\n\n'),
    KEEP_ALIVE_MS,
  )
  // A failure destroys the stream, which Fastify logs.
  pipeline(frames, stream, () => clearInterval(timer))
  reply.type('text/event-stream').header('x-accel-buffering', 'no')
  if (!reply.hasHeader('cache-control')) reply.header('cache-control', 'no-cache')
  return reply.send(stream)
}
