import { type ModelApi, parseJson } from '@baton/spec'
import { type ExchangeOptions, exchange } from './exchange.ts'

const SILENCE_MS = 5_000

/** The way to one model's server. */
export type ServerLine = Omit<ExchangeOptions, 'api' | 'silenceMs'> & { model: string }

/** The JSON at a path that a server may well not have. Undefined if it gives none, for whatever reason. */
export const askServer = (line: ServerLine, api: ModelApi, path: string, body?: object): Promise<unknown> =>
  exchange({ ...line, api, silenceMs: SILENCE_MS }, async ({ send }) => (await send(path, body)).text()).then(
    parseJson,
    () => undefined,
  )

/** What llama.cpp's server says of a model and its chat template. */
export function llamaCppProps(line: ServerLine): Promise<unknown> {
  const provider = { ...line.provider, baseUrl: line.provider.baseUrl.replace(/\/v1\/?$/, '') }
  return askServer({ ...line, provider }, 'chat', `/props?model=${encodeURIComponent(line.model)}`)
}
