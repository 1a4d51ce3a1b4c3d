import { BatonError, type HttpOperation, httpAction, onlyReads, shorten } from '@baton/spec'
import type { ToolUse } from '../tool-use.ts'
import { parseExactJson } from './parse-exact-json.ts'

const ERROR_CHARS = 4_000
const TEXT_TYPE = /^text\/|[/+-](json|ndjson|xml|yaml|javascript|urlencoded)\b|charset=/i

/** What the model gets of a response. Throws for any status but 2xx, with what the server said. */
export async function readResult(response: Response, operation: HttpOperation, use: ToolUse): Promise<unknown> {
  const { status, statusText } = response
  const contentType = response.headers.get('content-type') ?? 'text/plain'
  const isText = TEXT_TYPE.test(contentType)
  if (!isText) await response.body?.cancel()
  const nothing = { text: '', isCut: false }
  let unread: BatonError | undefined
  const { text, isCut } = isText
    ? await use.read(response).catch((error) => {
        use.signal.throwIfAborted()
        unread = error
        return nothing
      })
    : nothing

  if (!response.ok) {
    const retryAfter = response.headers.get('retry-after')
    const lead = `${httpAction(operation)} failed with status ${`${status} ${statusText}`.trim()}${retryAfter ? ` (Retry-After: ${retryAfter})` : ''}`
    throw new BatonError('http-status', text.trim() ? `${lead}: ${shorten(text.trim(), ERROR_CHARS)}` : `${lead}.`)
  }
  if (unread && onlyReads(operation.method)) throw unread
  if (unread) return { status, note: `The call succeeded. ${unread.message}` }
  if (!isText) return { status, contentType, note: 'The content is not text, so it was not read.' }
  if (!text.trim()) return { status }
  if (isCut) return `${text}\n[Cut here: only the first 5 MB were read.]`
  try {
    return /json/i.test(contentType) ? parseExactJson(text) : text
  } catch {
    // The call has taken effect, so it must not look like a failure.
    return text
  }
}
