import { MIMEType } from 'node:util'
import { BatonError, readJson } from '@baton/spec'

const FORM = 'application/x-www-form-urlencoded'
const MULTIPART = 'multipart/form-data'

/** Hears of each file in a form, and returns what to add to its entry in the event. */
type OnFile = (file: File) => Promise<{ note: string } | undefined>

async function readForm(bytes: Buffer, contentType: string, onFile?: OnFile): Promise<Record<string, unknown>> {
  const form = await new Response(new Uint8Array(bytes), { headers: { 'content-type': contentType } }).formData()
  const fields = new Map<string, unknown[]>()
  for (const [name, value] of form) {
    if (`${name}${value}`.includes('\uFFFD')) throw new Error(`Its field "${name}" is not in UTF-8.`)
    const values = fields.get(name) ?? []
    values.push(
      typeof value === 'string'
        ? value
        : { name: value.name, mediaType: value.type, size: value.size, ...(await onFile?.(value)) },
    )
    fields.set(name, values)
  }
  return Object.fromEntries([...fields].map(([name, values]) => [name, values.length > 1 ? values : values[0]]))
}

async function read(bytes: Buffer, contentType: string, onFile?: OnFile): Promise<unknown> {
  const { essence, params } = new MIMEType(contentType)
  if (essence === MULTIPART) return readForm(bytes, contentType, onFile)
  const text = new TextDecoder(params.get('charset') ?? 'utf-8', { fatal: true }).decode(bytes)
  try {
    return readJson(text)
  } catch (error) {
    // `curl -d` calls every body a form, JSON and plain text too.
    if (essence.endsWith('json') || (essence === FORM && /^\s*(\{|\[\s*[{["\d])/.test(text))) {
      throw new BatonError('invalid-json', `The request body is not valid JSON: ${(error as Error).message}`)
    }
    return essence === FORM && /^[^\s=&]+=/.test(text) ? readForm(Buffer.from(text), FORM) : text
  }
}

/** The event in a request's body: JSON, a form's fields, or else its text. */
export async function readEvent(bytes: Buffer | undefined, contentType = FORM, onFile?: OnFile): Promise<unknown> {
  if (!bytes?.length) return {}
  return read(bytes, contentType, onFile).catch((error: Error) => {
    if (error instanceof BatonError) throw error
    throw new BatonError('invalid-request', `The request body cannot be read as ${contentType}. ${error.message}`)
  })
}
