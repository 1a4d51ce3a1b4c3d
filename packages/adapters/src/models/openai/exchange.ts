import { ModelError } from '@baton/engine'
import { LIMITS } from '@baton/spec'
import OpenAI, { APIError } from 'openai'
import type { OutboundClient } from '../../outbound/outbound-client.ts'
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
  client: OpenAI
  /** Reports progress, which renews the allowances of time and of bytes. */
  progress(silenceMs?: number): void
}

class Client extends OpenAI {
  // The SDK keeps only a body's `error` field, which Mistral, vLLM and Gemini do not have.
  protected override makeStatusError(status: number, body: object, text: string | undefined, headers: Headers) {
    return new APIError(status, { error: body ?? text }, undefined, headers)
  }
}

function checkSettings(provider: Provider): URL {
  const refuse = (what: string, remedy: string) => providerError(provider, { code: 'invalid-provider', what, remedy })
  const url = URL.parse(provider.baseUrl)
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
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
 * Lends `use` an SDK client for one request, and watches over it. Rejects with the signal's reason if that aborts,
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
  // The SDK drops the cause of a failure whose words mention a time-out.
  let networkError: unknown

  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length
      if (bytes <= LIMITS.toolResultBytes) stream.enqueue(chunk)
      else controller.abort(providerError(provider, faults.runaway))
    },
  })

  const client = new Client({
    baseURL: url.origin + url.pathname,
    defaultQuery: Object.fromEntries(url.searchParams),
    apiKey: 'unused',
    maxRetries: 0,
    logLevel: 'off',
    // The SDK's headers are left behind: it fills them from OPENAI_* variables, and not all can be switched off.
    async fetch(target, { method, body } = {}) {
      const headers = {
        accept: 'application/json, text/event-stream',
        'user-agent': 'Baton',
        ...(body && { 'content-type': 'application/json' }),
        ...(apiKey && { authorization: `Bearer ${apiKey}` }),
        ...options.headers,
      }
      const request = { method, headers, body: body?.toString(), signal: controller.signal }
      const response = await outbound.fetch(String(target), request).catch((error) => {
        networkError = error
        throw error
      })
      return new Response(response.body?.pipeThrough(meter, { signal: controller.signal }), response)
    },
  })

  function progress(nextMs = silenceMs) {
    bytes = 0
    clearTimeout(timer)
    timer = setTimeout(stall, nextMs)
  }

  signal?.addEventListener('abort', cancel)
  try {
    const result = await use({ client, progress })
    signal?.throwIfAborted()
    return result
  } catch (error) {
    controller.signal.throwIfAborted()
    controller.abort()
    if (error instanceof ModelError) throw error
    if (networkError) throw providerError(provider, networkFault(provider, networkError))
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
