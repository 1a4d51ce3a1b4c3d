import { isRecord, parseJson } from '@baton/spec'
import { type ExchangeOptions, exchange } from '../../transport/exchange.ts'

const SILENCE_MS = 5_000

/** Asks llama.cpp's server whether it knows the form of this model's tool calls. Undefined if it does not say. */
export async function llamaCppParsesCalls(
  options: Omit<ExchangeOptions, 'api' | 'silenceMs'>,
): Promise<boolean | undefined> {
  const provider = { ...options.provider, baseUrl: options.provider.baseUrl.replace(/\/v1\/?$/, '') }
  const path = `/props?model=${encodeURIComponent(options.model ?? '')}`
  const text = await exchange({ ...options, provider, api: 'chat', silenceMs: SILENCE_MS }, async ({ send }) =>
    (await send(path)).text(),
  ).catch(() => '')
  const props = parseJson(text)
  const parses =
    isRecord(props) && isRecord(props.chat_template_caps) ? props.chat_template_caps.supports_tool_calls : undefined
  return typeof parses === 'boolean' ? parses : undefined
}
