import { BatonError, DESCRIPTION_TOO_LARGE, MAX_DESCRIPTION_BYTES } from '@baton/spec'
import type { ToolUse } from '../tool-use.ts'

/** The text of an OpenAPI description, and the URL that its relative addresses start from. */
export async function fetchDescription(address: string, use: ToolUse): Promise<{ text: string; url: string }> {
  const url = URL.parse(address.trim())
  if (!url)
    throw new BatonError('invalid-url', 'Write the whole address, such as https://api.example.com/openapi.json.')
  const response = await use.fetch(url, { headers: { accept: 'application/json, application/yaml, */*;q=0.5' } })
  if (!response.ok) {
    await response.body?.cancel()
    const remedy = 'Check the address. If it needs a sign-in, download the description and choose the file.'
    throw new BatonError('http-status', `${url} answered with status ${response.status}. ${remedy}`)
  }
  const { text, isCut } = await use.read(response, MAX_DESCRIPTION_BYTES)
  if (isCut) throw new BatonError('too-large', DESCRIPTION_TOO_LARGE)
  return { text, url: response.url }
}
