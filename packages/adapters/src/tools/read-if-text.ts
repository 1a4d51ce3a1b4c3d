import type { ToolUse } from './tool-use.ts'

const TEXT_TYPE = /^text\/|[/+-](json|ndjson|xml|yaml|javascript|urlencoded|csv)\b/i
const FILE_TYPE = /^(image|audio|video|font)\/|[/+-](pdf|zip|gzip)\b/i
/** A control character that text has no use for, or a byte that spelled no character. */
const BINARY_SIGN = /[^\P{Cc}\s]|\uFFFD/u
const SAMPLE_CHARS = 8_000

/** A response's text, or undefined if it holds none. No list has every type of text, so the content decides for the rest. */
export async function readIfText(response: Response, use: ToolUse, maxBytes?: number) {
  const type = response.headers.get('content-type') ?? 'text/plain'
  if (TEXT_TYPE.test(type)) return use.read(response, maxBytes)
  if (FILE_TYPE.test(type)) return void (await response.body?.cancel())
  const read = await use.read(response, maxBytes)
  return BINARY_SIGN.test(read.text.slice(0, SAMPLE_CHARS)) ? undefined : read
}
