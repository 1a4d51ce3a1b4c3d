import { BatonError, shorten } from '@baton/spec'
import type { ToolUse } from '../tool-use.ts'
import { parseJson } from './parse-json.ts'

const ERROR_CHARS = 4_000
const TEXT_TYPE = /^text\/|[/+-](json|ndjson|xml|yaml|javascript|urlencoded)\b|charset=/i

/** What the model gets of a response. Throws for any status but 2xx, with what the server said. */
export async function readResult(response: Response, action: string, use: ToolUse): Promise<unknown> {
  const { status, statusText } = response
  const contentType = response.headers.get('content-type') ?? 'text/plain'
  const isText = TEXT_TYPE.test(contentType)
  if (!isText) await response.body?.cancel()
  const { text, isCut } = isText ? await use.read(response) : { text: '', isCut: false }

  if (!response.ok) {
    const retryAfter = response.headers.get('retry-after')
    const lead = `${action} failed with status ${`${status} ${statusText}`.trim()}${retryAfter ? ` (Retry-After: ${retryAfter})` : ''}`
    throw new BatonError('http-status', text.trim() ? `${lead}: ${shorten(text.trim(), ERROR_CHARS)}` : `${lead}.`)
  }
  if (!isText) return { status, contentType, note: 'The content is not text, so it was not read.' }
  if (!text.trim()) return { status }
  if (isCut) return `${text}\n[Cut here: only the first 5 MB were read.]`
  try {
    return /json/i.test(contentType) ? parseJson(text) : text
  } catch {
    // The call has taken effect, so it must not look like a failure.
    return text
  }
}
