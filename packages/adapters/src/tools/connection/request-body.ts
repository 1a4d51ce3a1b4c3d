import { isRecord, writeJson } from '@baton/spec'
import { asText, queryPairs } from './query-pairs.ts'

/** A value in the form that its content type names. Any type but JSON and the two of forms takes text as it is. */
export async function requestBody(
  value: unknown,
  contentType = 'application/json',
): Promise<{ body: string | Uint8Array; contentType: string }> {
  if (/\bjson\b/i.test(contentType)) return { body: writeJson(value), contentType }
  if (!isRecord(value)) return { body: asText(value), contentType }
  if (/x-www-form-urlencoded/i.test(contentType)) {
    const pairs = Object.entries(value).flatMap(([name, field]) => queryPairs(name, field))
    return { body: String(new URLSearchParams(pairs)), contentType }
  }
  if (!/multipart\/form-data/i.test(contentType)) return { body: asText(value), contentType }
  const form = new FormData()
  for (const [name, field] of Object.entries(value)) {
    for (const item of [field ?? []].flat()) form.append(name, asText(item))
  }
  const encoded = new Response(form)
  return { body: new Uint8Array(await encoded.arrayBuffer()), contentType: encoded.headers.get('content-type') ?? '' }
}
