import type { CallFiles } from '@baton/engine'
import { allowsHost, BatonError, headersSchema, readJson } from '@baton/spec'
import PQueue from 'p-queue'
import * as z from 'zod'
import { attached, type Content, encoded } from '../sent-files.ts'
import type { ToolUse } from '../tool-use.ts'

const MAX_REQUESTS = 100
const MAX_AT_ONCE = 6

const partSchema = z.union([z.string(), z.object({ file: z.string() })])

const requestSchema = z.object({
  url: z.string(),
  method: z.string().optional(),
  headers: headersSchema,
  body: z.union([partSchema, z.array(z.tuple([z.string(), partSchema]))]).optional(),
})

/** A file goes from the store to the server, and never through the sandbox. */
async function contentOf(body: z.infer<typeof requestSchema>['body'], files: CallFiles): Promise<Partial<Content>> {
  if (typeof body !== 'object') return { body }
  if (!Array.isArray(body)) return encoded(await attached(files, body.file))
  const form = new FormData()
  for (const [name, part] of body) form.append(name, typeof part === 'string' ? part : await attached(files, part.file))
  return encoded(form)
}

/** The `fetch` of one call of a user's code. The code names a secret, and never sees its value. */
export function sandboxFetch(call: {
  hosts: string[]
  use: ToolUse
  files: CallFiles
  idempotencyKey: string
  signal: AbortSignal
}) {
  const { hosts, use, signal } = call
  const queue = new PQueue({ concurrency: MAX_AT_ONCE })
  let requests = 0

  function allow(url: URL): void {
    if (allowsHost(hosts, url)) return
    const allowed = hosts.length > 0 ? `may reach only ${hosts.join(', ')}` : 'may reach no host'
    throw new BatonError('host-refused', `This code ${allowed}. To reach ${url.host}, add it to the code's hosts.`)
  }

  return async (requestJson: string) => {
    const idempotencyKey = `${call.idempotencyKey}:${++requests}`
    if (requests > MAX_REQUESTS) throw new Error(`One call may make at most ${MAX_REQUESTS} requests.`)
    const parsed = requestSchema.safeParse(readJson(requestJson))
    if (!parsed.success) throw new Error('Each header must have a valid name, and be text or { secret: "NAME" }.')
    const { url: address, ...request } = parsed.data
    const url = URL.parse(address)
    if (!url) throw new Error(`"${address}" is not a full URL, such as https://api.example.com/orders.`)
    allow(url)

    return queue.add(async () => {
      const { body, contentType } = await contentOf(request.body, call.files)
      const headers = { ...(contentType && { 'content-type': contentType }), ...request.headers }
      const response = await use.fetch(url, { ...request, headers, body, allow, idempotencyKey, signal })
      const { text, isCut } = await use.read(response)
      if (isCut) throw new Error(`The answer of ${url.origin} is larger than the limit of 5 MB.`)
      const { status, statusText } = response
      return { ...use.secrets.mask({ status, statusText, url: response.url, headers: [...response.headers] }), text }
    })
  }
}
