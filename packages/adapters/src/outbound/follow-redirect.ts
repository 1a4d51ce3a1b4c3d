import { BatonError, isHttpUrl } from '@baton/spec'

export interface Hop {
  url: URL
  method: string
  headers: Headers
  body: string | Uint8Array | undefined
}

/** A credential can have any header name, so another origin gets only the ones that are known to hold none. */
const PUBLIC_HEADERS = new Set(['accept', 'accept-language', 'user-agent'])

/** The request that a redirect asks for. Throws if it cannot be made safely. */
export function followRedirect(from: Hop, status: number, location: string): Hop {
  const refuse = (what: string) => new BatonError('redirect-refused', `${from.url.origin} redirects to ${what}`)
  const url = URL.parse(location, from.url.href)
  if (!isHttpUrl(url) || url.username || url.password) {
    throw refuse('something other than a plain http or https URL. Check the address.')
  }

  const sameOrigin = url.origin === from.url.origin
  const headers = new Headers([...from.headers].filter(([name]) => sameOrigin || PUBLIC_HEADERS.has(name)))
  const becomesGet = status === 303 ? from.method !== 'HEAD' : status < 303 && from.method === 'POST'
  if (becomesGet) {
    headers.delete('content-type')
    return { url, method: 'GET', headers, body: undefined }
  }
  if (!sameOrigin && from.body !== undefined) {
    throw refuse(
      `${url.origin}, and Baton does not pass a request's body on. If you trust that address, use it instead.`,
    )
  }
  return { ...from, url, headers }
}
