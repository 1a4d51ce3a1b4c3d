import { PassThrough } from 'node:stream'
import type { FastifyReply } from 'fastify'

const KEEP_ALIVE_MS = 10_000

/** Sends each text as a server-sent event, and comments in between, so that no proxy takes the silence for an end. */
export function sendEventStream(reply: FastifyReply, events: AsyncIterable<string>): FastifyReply {
  const stream = new PassThrough()
  const timer = setInterval(() => stream.write(': waiting\n\n'), KEEP_ALIVE_MS)
  async function pump() {
    try {
      for await (const data of events) stream.write(`data: ${data}\n\n`)
      stream.end()
    } catch (error) {
      stream.destroy(error as Error)
    } finally {
      clearInterval(timer)
    }
  }
  void pump()
  return reply.type('text/event-stream').header('x-accel-buffering', 'no').send(stream)
}
