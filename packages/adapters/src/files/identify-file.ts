import { cleanFileName } from '@baton/spec'

export const UNKNOWN_TYPE = 'application/octet-stream'

const isTextual = (type: string) =>
  /^text\/|[/+](json|ndjson|xml|yaml|toml|sql|javascript)$|^message\/rfc822$/.test(type)

/** Text in any common encoding: UTF-16 by its byte-order mark, and the others by having no control characters. */
function looksLikeText(bytes: Uint8Array): boolean {
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff)) return true
  return !bytes.subarray(0, 8192).some((byte) => byte < 8 || (byte > 13 && byte < 26))
}

/** The libraries are loaded on first use. */
async function settleType(name: string, claimed: string | undefined, bytes: Uint8Array): Promise<string> {
  const [{ fileTypeFromBuffer, supportedMimeTypes }, { default: mime }] = await Promise.all([
    import('file-type'),
    import('mime'),
  ])
  const found = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.mime.split(';')[0]
  const given = /^[\w.+-]{1,100}\/[\w.+-]{1,100}(?=\s*(;|$))/.exec(claimed?.trim().toLowerCase() ?? '')?.[0]
  // The name comes first: Windows calls a CSV file an Excel sheet, and `curl -d` calls everything a form.
  const claims = [mime.getType(name), given].flatMap((type) => type ?? [])
  // Some signatures are a few letters: a table that begins with "BMI" is not a bitmap.
  if (looksLikeText(bytes) && !/\/(pdf|rtf)$/.test(found ?? '')) return claims.find(isTextual) ?? 'text/plain'
  if (found && !isTextual(found) && found !== 'application/x-cfb') return found
  return (
    claims.find((type) => !isTextual(type) && !supportedMimeTypes.has(type) && mime.getExtension(type)) ?? UNKNOWN_TYPE
  )
}

/**
 * A file's safe name and its real media type. The bytes decide, and what the sender says only tells kinds of text apart.
 * A name without an ending gets its type's, since the ending picks the reader.
 */
export async function identifyFile(
  given: { name: string; mediaType?: string },
  bytes: Uint8Array,
): Promise<{ name: string; mediaType: string }> {
  const name = cleanFileName(given.name)
  const mediaType = await settleType(name, given.mediaType, bytes)
  if (name.includes('.') || mediaType === UNKNOWN_TYPE) return { name, mediaType }
  const ending = (await import('mime')).default.getExtension(mediaType)
  return { name: ending ? `${name}.${ending}` : name, mediaType }
}
