import { type Readable, Transform } from 'node:stream'
import { BatonError } from '@baton/spec'
import type { FastifyRequest } from 'fastify'

const limits = new WeakMap<FastifyRequest, number>()

const tooLarge = (maxBytes: number) =>
  new BatonError('too-large', `The request is larger than the limit of ${maxBytes / 1024} KB. Send less.`)

/** Holds one request to less than its route allows. Call it before the body is read. */
export function limitBody(request: FastifyRequest, maxBytes: number): void {
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge(maxBytes)
  limits.set(request, maxBytes)
}

/** The `preParsing` hook that does so for a body whose length was not announced. */
export async function countBody(request: FastifyRequest, _reply: unknown, body: Readable): Promise<Readable> {
  const maxBytes = limits.get(request)
  if (maxBytes === undefined || request.headers['content-length']) return body
  let bytes = 0
  const counter = new Transform({
    transform(chunk: Buffer, _encoding, pass) {
      bytes += chunk.length
      pass(bytes > maxBytes ? tooLarge(maxBytes) : null, chunk)
    },
  })
  // Fastify stops listening once it has answered, or does not begin if there is no body to parse.
  return body.on('error', (error) => counter.destroy(error)).pipe(counter.on('error', () => {}))
}
