import { createHash } from 'node:crypto'
import type { RequestListener } from 'node:http'
import { listen } from './listen.ts'

/** A page of a help centre, between its menu and its footer. */
export const sitePage = (title: string, body: string, head = ''): string =>
  `<!doctype html><html><head><title>${title} | Acme Help</title>${head}</head><body>
  <header><a href="/">Acme Help</a></header><nav><a href="/">Sitewide menu</a></nav>
  <main><h1>${title}</h1>${body}</main><footer>Sitewide footer</footer></body></html>`

export const linksTo = (...paths: string[]): string => paths.map((path) => `<p><a href="${path}">More</a></p>`).join('')

export const redirectTo =
  (location: string): RequestListener =>
  (_, response) =>
    response.writeHead(302, { location }).end()

export const answerWith =
  (status: number, headers: Record<string, string> = {}, body: string | Uint8Array = ''): RequestListener =>
  (_, response) =>
    response.writeHead(status, headers).end(body)

/** Serves `pages`, which a test may change. A string is sent with an ETag. `requests` logs each, as "200 /path". */
export async function serveSite(pages: Record<string, string | RequestListener>) {
  const requests: string[] = []
  const server = await listen((request, response) => {
    const path = request.url ?? ''
    response.on('close', () => requests.push(`${response.headersSent ? response.statusCode : 'dropped'} ${path}`))
    const page = pages[path] ?? pages['*'] ?? answerWith(404)
    if (typeof page !== 'string') return page(request, response)
    const etag = `"${createHash('sha256').update(page).digest('hex')}"`
    if (request.headers['if-none-match'] === etag) return response.writeHead(304).end()
    const type = path.endsWith('.txt') ? 'text/plain' : path.endsWith('.xml') ? 'application/xml' : 'text/html'
    response.writeHead(200, { etag, 'content-type': type }).end(page)
  })
  return { ...server, pages, requests }
}
