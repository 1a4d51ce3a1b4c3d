import { BatonError, isTooDeep, LIMITS, readJson } from '@baton/spec'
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
