import { isRecord, parseJson } from '@baton/spec'
import OpenAI from 'openai'
import { Stream } from 'openai/streaming'
import { sealText, unseal } from '../../sealed-numbers.ts'
import type { Provider } from '../provider.ts'
import { faults } from './faults.ts'
import { providerError } from './provider-error.ts'

/** It makes no request. Without it, the SDK prints a line that it cannot read to the console. */
const QUIET = new OpenAI({ apiKey: 'unused', logLevel: 'off' })

async function* events(source: Response): AsyncIterable<unknown> {
  for await (const chunk of Stream.fromSSEResponse(source, new AbortController(), QUIET)) yield unseal(chunk)
}

/** The chunks of a stream. From a server that ignores `stream: true`, the whole response is the only one. */
export async function* readChunks(response: Response, provider: Provider): AsyncIterable<unknown> {
  if (response.body && /event-stream/i.test(response.headers.get('content-type') ?? '')) {
    return yield* events(response)
  }
  const text = await response.text()
  if (/^data:/m.test(text)) return yield* events(new Response(sealText(text)))
  const body = parseJson(text)
  if (isRecord(body) && (body.choices || body.output || body.error || body.object === 'error')) yield body
  else if (text) throw providerError(provider, faults.foreign(provider, text))
}
