import { LIMITS } from '@baton/spec'
import contentDisposition from 'content-disposition'
import { nameInAddress } from './returned-files.ts'
import type { ToolUse } from './tool-use.ts'

const TEXT_TYPE = /^text\/|[/+-](json|ndjson|xml|yaml|javascript|urlencoded|csv)\b/i
const FILE_TYPE = /^(image(?!\/svg)|audio|video|font)\/|[/+-](pdf|zip|gzip)\b/i
/** A control character that text has no use for, or a byte that spelled no character. */
const BINARY_SIGN = /[^\P{Cc}\s]|\uFFFD/u
const SAMPLE_CHARS = 8_000

export interface Body {
  /** Absent if it is not text. */
  read?: { text: string; isCut: boolean }
  /** Set if it is not text, or the server offers it as a download. Past the limit on a file, it is cut a little after that. */
  download?: { about: { name: string; mediaType: string | null }; bytes: Uint8Array }
}

export function nameInHeader(disposition: string): string | undefined {
  try {
    return contentDisposition.parse(disposition).parameters.filename
  } catch {
    // Servers leave out the quotes round a name with spaces.
    return /filename=([^;"]+)/i.exec(disposition)?.[1]
  }
}

/** No list has every type of text, so the content decides for the rest. */
export async function readBody(response: Response, use: ToolUse, maxTextBytes?: number): Promise<Body> {
  const { headers, url } = response
  const type = headers.get('content-type') ?? 'text/plain'
  const disposition = headers.get('content-disposition') ?? ''
  // APIs mark their JSON as an attachment only so that no browser shows it.
  const isOffered = /^attachment/i.test(disposition) && !/json/i.test(type)
  if (TEXT_TYPE.test(type) && !isOffered) return { read: await use.read(response, maxTextBytes) }

  const bytes = await use.readBytes(response, LIMITS.runFileBytes)
  const download = {
    about: { name: nameInHeader(disposition) ?? nameInAddress(url), mediaType: headers.get('content-type') },
    bytes,
  }
  if (FILE_TYPE.test(type) || bytes.toString('latin1', 0, 5) === '%PDF-') return { download }
  const read = await use.read(new Response(bytes, { headers }), maxTextBytes)
  if (BINARY_SIGN.test(read.text.slice(0, SAMPLE_CHARS))) return { download }
  return { read, download: isOffered ? download : undefined }
}
