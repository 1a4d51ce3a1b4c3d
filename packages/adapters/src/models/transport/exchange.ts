import { ReadableStream } from 'node:stream/web'
import { ModelError } from '@baton/engine'
import { isHttpUrl, LIMITS, type ModelApi, parseJson, writeJson } from '@baton/spec'
import { APIError } from 'openai'
import type { OutboundClient } from '../../outbound/outbound-client.ts'
import { sealBody, unsealText } from '../../sealed-numbers.ts'
import { nameSetting, type Provider } from '../provider.ts'
import { faults } from './faults.ts'
import { networkFault } from './network-fault.ts'
import { providerError } from './provider-error.ts'
import { serverFault } from './server-fault.ts'
import { apiRoot, keyHeaders } from './wire.ts'

export interface ExchangeOptions {
  provider: Provider
  api: ModelApi
  outbound: OutboundClient
  /** How long the server may go without progress. */
  silenceMs: number
  model?: string
  signal?: AbortSignal
}

export interface Exchange {
  /** Where the API's paths begin. */
  root: string
  /** For a vendor's library. Unseals the request and seals a stream. Rejects with an APIError unless the status is 2xx. */
  fetch: typeof globalThis.fetch
  /** GETs a path below the root, or POSTs `body` to it, with the key. Rejects like `fetch`. */
  send(path: string, body?: object): Promise<Response>
  /** Reports progress, which renews the allowances of time and of bytes. */
  progress(silenceMs?: number): void
}

class BrokenBody extends Error {}

/** Whether the connection broke inside the body. A library may have wrapped the error. */
const isBrokenBody = (error: unknown): boolean =>
  error instanceof BrokenBody || (error instanceof Error && isBrokenBody(error.cause))

function checkSettings(provider: Provider): URL {
  const refuse = (what: string, remedy: string) => providerError(provider, { code: 'invalid-provider', what, remedy })
  const url = URL.parse(provider.baseUrl)
  if (!isHttpUrl(url) || url.username || url.password) {
    const remedy = `Write ${nameSetting(provider, 'baseUrl')} like http://127.0.0.1:8080/v1.`
    throw refuse('has a base URL that is not a plain http or https URL', remedy)
  }
  if (/[^ -~]/.test(provider.apiKey?.trim() ?? '')) {
    throw refuse(
      'has an API key with a character that cannot be sent',
      `Enter ${nameSetting(provider, 'apiKey')} again.`,
    )
  }
  return url
}

/**
 * Lets `use` make one call, and watches over it. Rejects with the signal's reason if that aborts,
 * and with a ModelError for every fault of the server or the network.
 */
export async function exchange<T>(options: ExchangeOptions, use: (exchange: Exchange) => Promise<T>): Promise<T> {
  const { provider, api, outbound, silenceMs, model, signal } = options
  signal?.throwIfAborted()
  const url = checkSettings(provider)
  const root = apiRoot(url, api)
  const controller = new AbortController()
  const cancel = () => controller.abort(signal?.reason)
  const stall = () => controller.abort(providerError(provider, faults.silent(provider, silenceMs)))
  let timer = setTimeout(stall, silenceMs)
  let bytes = 0

  async function* metered(body: AsyncIterable<Uint8Array>) {
    try {
      for await (const chunk of body) {
        bytes += chunk.length
        if (bytes > LIMITS.toolResultBytes) controller.abort(providerError(provider, faults.runaway))
        controller.signal.throwIfAborted()
        yield chunk
      }
    } catch (cause) {
      controller.signal.throwIfAborted()
      throw new BrokenBody('The connection broke.', { cause })
    }
  }

  const fetch: Exchange['fetch'] = async (address, init = {}) => {
    const target = new URL(String(address))
    target.search = [url.search, target.search].flatMap((query) => query.slice(1) || []).join('&')
    const body = typeof init.body === 'string' ? unsealText(init.body) : undefined
    const request = { method: init.method, headers: init.headers, body, signal: controller.signal }
    const raw = await outbound.request(target, request).catch((error) => {
      throw providerError(provider, networkFault(provider, error))
    })
    const isOk = raw.status >= 200 && raw.status < 300
    const isStream =
      isOk && (target.pathname.endsWith('/api/chat') || /event-stream/i.test(raw.headers.get('content-type') ?? ''))
    const chunks = metered(raw.body)
    const response = new Response(
      ReadableStream.from(isStream ? sealBody(chunks, /^"(args|arguments)"$/) : chunks) as Response['body'],
      {
        headers: raw.headers,
      },
    )
    if (isOk) return response
    const text = await response.text().catch(() => '')
    throw new APIError(raw.status, { error: parseJson(text) ?? text }, undefined, response.headers)
  }

  // Not through the SDK's client, which fills headers from OPENAI_* variables and keeps only part of a server's error.
  function send(path: string, body?: object): Promise<Response> {
    const headers = {
      accept: 'application/json, text/event-stream',
      'user-agent': 'Baton',
      ...(body && { 'content-type': 'application/json' }),
      ...keyHeaders(provider, api),
    }
    return fetch(root + path, { method: body ? 'POST' : 'GET', headers, body: writeJson(body) })
  }

  function progress(nextMs = silenceMs) {
    bytes = 0
    clearTimeout(timer)
    timer = setTimeout(stall, Math.min(nextMs, silenceMs))
  }

  signal?.addEventListener('abort', cancel)
  try {
    const result = await use({ root, fetch, send, progress })
    signal?.throwIfAborted()
    return result
  } catch (error) {
    controller.signal.throwIfAborted()
    controller.abort()
    if (error instanceof ModelError) throw error
    if (error instanceof APIError) {
      const { status, headers } = error
      throw providerError(provider, serverFault(provider, { status, headers, body: error.error, model }))
    }
    if (error instanceof SyntaxError) throw providerError(provider, faults.garbled)
    if (isBrokenBody(error)) throw providerError(provider, faults.cutShort)
    throw error
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', cancel)
  }
}
