import { type Readable, Transform } from 'node:stream'
import { ATTACHMENT_LIMITS, type AttachmentLimits, BatonError, isTooDeep, LIMITS, readJson } from '@baton/spec'
import type { FastifyRequest } from 'fastify'

declare module 'fastify' {
  interface FastifyRequest {
    /** For checking a signature, and for a route that reads more than JSON. */
    rawBody?: Buffer
  }
}

/** Room for a protocol's wrapping. A route holds each value to the limit itself, but may serialize the body before that. */
const WRAPPING_LEVELS = 64

const unparsed = new WeakSet<FastifyRequest>()

/** Leaves this request's body to its route, in `rawBody`. Call it before the body is read. */
export const leaveUnparsed = (request: FastifyRequest): void => void unparsed.add(request)

/** Every body is JSON whatever its content type says, since `curl -d` says another. An empty one is no body. */
export async function readBody(request: FastifyRequest, bytes: Buffer): Promise<unknown> {
  request.rawBody = bytes
  if (bytes.length === 0 || unparsed.has(request)) return undefined
  const body = parse(bytes)
  if (!isTooDeep(body, -WRAPPING_LEVELS)) return body
  throw new BatonError('too-deep', `The request is nested more than ${LIMITS.nesting} levels deep, which is the limit.`)
}

function parse(bytes: Buffer): unknown {
  try {
    return readJson(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (error) {
    throw new BatonError('invalid-json', `The request body is not valid UTF-8 JSON: ${(error as Error).message}`)
  }
}

/** Room for the largest document, and for the largest message however JSON escapes it. */
export const BODY_BYTES = LIMITS.documentBytes + LIMITS.messageBytes

/** What a request's files add to it: Base64 takes four bytes for three, and its line breaks a little more. */
export const roomForFiles = ({ requestBytes }: AttachmentLimits): number => Math.ceil(requestBytes * 1.4)

/** The limit of a route that takes files. It holds each caller who may not attach any to less, with `limitBody`. */
export const BODY_WITH_FILES_BYTES = BODY_BYTES + roomForFiles(ATTACHMENT_LIMITS.trusted)

interface BodyLimit {
  maxBytes: number
  advice: string
}

const limits = new WeakMap<FastifyRequest, BodyLimit>()

function tooLarge({ maxBytes, advice }: BodyLimit): BatonError {
  const limit = maxBytes < 1024 ** 2 ? `${maxBytes / 1024} KB` : `${Math.floor(maxBytes / 1024 ** 2)} MB`
  return new BatonError('too-large', `The request is larger than the limit of ${limit}. ${advice}`)
}

/** Holds one request to less than its route allows, in place of any earlier limit. Call it before the body is read. */
export function limitBody(request: FastifyRequest, maxBytes: number, advice = 'Send less.'): void {
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge({ maxBytes, advice })
  limits.set(request, { maxBytes, advice })
}

export const hasBodyLimit = (request: FastifyRequest): boolean => limits.has(request)

/** The `preParsing` hook that does so for a body whose length was not announced. */
export async function countBody(request: FastifyRequest, _reply: unknown, body: Readable): Promise<Readable> {
  const limit = limits.get(request)
  if (!limit || request.headers['content-length']) return body
  let bytes = 0
  const counter = new Transform({
    transform(chunk: Buffer, _encoding, pass) {
      bytes += chunk.length
      pass(bytes > limit.maxBytes ? tooLarge(limit) : null, chunk)
    },
  })
  // Fastify stops listening once it has answered, or does not begin if there is no body to parse.
  return body.on('error', (error) => counter.destroy(error)).pipe(counter.on('error', () => {}))
}
