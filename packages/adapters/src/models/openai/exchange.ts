import { ReadableStream } from 'node:stream/web'
import { ModelError } from '@baton/engine'
import { isHttpUrl, LIMITS } from '@baton/spec'
import { APIError } from 'openai'
import type { OutboundClient } from '../../outbound/outbound-client.ts'
import { parseJson } from '../../parse-json.ts'
import { nameSetting, type Provider } from '../provider.ts'
import { faults } from './faults.ts'
import { networkFault } from './network-fault.ts'
import { providerError } from './provider-error.ts'
import { serverFault } from './server-fault.ts'

export interface ExchangeOptions {
  provider: Provider
  outbound: OutboundClient
  /** How long the server may go without progress. */
  silenceMs: number
  model?: string
  headers?: Record<string, string>
  signal?: AbortSignal
}

export interface Exchange {
  /** GETs a path below the base URL, or POSTs `body` to it. Rejects with an APIError unless the status is 2xx. */
  send(path: string, body?: object): Promise<Response>
  /** Reports progress, which renews the allowances of time and of bytes. */
  progress(silenceMs?: number): void
}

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
 * Lets `use` make one request, and watches over it. Rejects with the signal's reason if that aborts,
 * and with a ModelError for every fault of the server or the network.
 */
export async function exchange<T>(options: ExchangeOptions, use: (exchange: Exchange) => Promise<T>): Promise<T> {
  const { provider, outbound, silenceMs, model, signal } = options
  signal?.throwIfAborted()
  const url = checkSettings(provider)
  const apiKey = provider.apiKey?.trim()
  const controller = new AbortController()
  const cancel = () => controller.abort(signal?.reason)
  const stall = () => controller.abort(providerError(provider, faults.silent(provider, silenceMs)))
  let timer = setTimeout(stall, silenceMs)
  let bytes = 0

  async function* metered(body: AsyncIterable<Uint8Array>) {
    for await (const chunk of body) {
      bytes += chunk.length
      if (bytes > LIMITS.toolResultBytes) controller.abort(providerError(provider, faults.runaway))
      controller.signal.throwIfAborted()
      yield chunk
    }
  }

  // Not through the SDK's client, which fills headers from OPENAI_* variables and keeps only part of a server's error.
  async function send(path: string, body?: object): Promise<Response> {
    const headers = {
      accept: 'application/json, text/event-stream',
      'user-agent': 'Baton',
      ...(body && { 'content-type': 'application/json' }),
      ...(apiKey && { authorization: `Bearer ${apiKey}` }),
      ...options.headers,
    }
    const request = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body), signal: controller.signal }
    const target = `${url.origin}${url.pathname.replace(/\/$/, '')}${path}${url.search}`
    const raw = await outbound.fetch(target, request).catch((error) => {
      throw providerError(provider, networkFault(provider, error))
    })
    const response = new Response(raw.body && (ReadableStream.from(metered(raw.body)) as typeof raw.body), {
      headers: raw.headers,
    })
    if (raw.ok) return response
    const text = await response.text().catch(() => '')
    throw new APIError(raw.status, { error: parseJson(text) ?? text }, undefined, response.headers)
  }

  function progress(nextMs = silenceMs) {
    bytes = 0
    clearTimeout(timer)
    timer = setTimeout(stall, nextMs)
  }

  signal?.addEventListener('abort', cancel)
  try {
    const result = await use({ send, progress })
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
    // This is how fetch reports a connection that broke inside the body.
    if (error instanceof TypeError && error.message === 'terminated') throw providerError(provider, faults.cutShort)
    throw error
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', cancel)
  }
}
