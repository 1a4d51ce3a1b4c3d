import { pipeline, type Readable } from 'node:stream'
import { createBrotliDecompress, createUnzip } from 'node:zlib'
import { BatonError, own } from '@baton/spec'
import { type Dispatcher, fetch, request } from 'undici'
import type { Hop } from './follow-redirect.ts'

/** Makes one request, and follows no redirect. */
export interface Transport<R> {
  send(hop: Hop, dispatcher: Dispatcher, signal: AbortSignal | null | undefined): Promise<R>
  discard(response: R): unknown
}

export interface BareResponse {
  status: number
  headers: Headers
  body: Readable
}

export const byFetch: Transport<Response> = {
  async send({ url, method, headers, body }, dispatcher, signal) {
    try {
      const response = await fetch(url, { method, headers: [...headers], body, signal, dispatcher, redirect: 'manual' })
      // The global Response is undici's too, but typed from the version inside Node.
      return response as unknown as Response
    } catch (error) {
      throw error instanceof TypeError && error.cause instanceof BatonError ? error.cause : error
    }
  },
  discard: (response) => response.body?.cancel(),
}

const UNPACKERS = { gzip: createUnzip, deflate: createUnzip, br: createBrotliDecompress }

/** A reader hears of a failure all the same. With none yet, it must not end the process. */
const leaveToReader = () => {}

/** Without fetch's web streams, which cost a run a tenth of its time. */
export const byRequest: Transport<BareResponse> = {
  async send({ url, method, headers: sent, body: content }, dispatcher, signal) {
    const response = await request(url, {
      method,
      headers: Object.fromEntries(sent),
      body: content,
      signal,
      dispatcher,
    })
    const headers = new Headers()
    for (const [name, value] of Object.entries(response.headers))
      headers.set(name, String(value).replace(/[^ -~]/g, '?'))
    // Some gateways compress unasked.
    const unpack = own(UNPACKERS, headers.get('content-encoding') ?? '')
    const body = unpack ? pipeline(response.body, unpack(), leaveToReader) : response.body.on('error', leaveToReader)
    return { status: response.statusCode, headers, body }
  },
  discard: ({ body }) => body.destroy(),
}
