import { promisify } from 'node:util'
import { gunzip } from 'node:zlib'
import { isHttpUrl } from '@baton/spec'
import { parseMarkup } from './parse-markup.ts'
import type { SiteClient } from './site-client.ts'

/** The protocol's own limit. */
const MAX_BYTES = 50 * 1024 ** 2
const MAX_SITEMAPS = 100

export interface SitemapEntry {
  loc: string
  lastmod?: string
}

interface Sitemap {
  pages: SitemapEntry[]
  sitemaps: SitemapEntry[]
}

async function parseSitemap(body: Buffer): Promise<Sitemap | undefined> {
  const isPacked = body[0] === 0x1f && body[1] === 0x8b
  const bytes = isPacked ? await promisify(gunzip)(body, { maxOutputLength: MAX_BYTES }).catch(() => {}) : body
  const text = new TextDecoder().decode(bytes ?? undefined).trim()
  if (/^https?:\/\//.test(text)) return { pages: text.split(/\s+/).map((loc) => ({ loc })), sitemaps: [] }

  const sitemap: Sitemap = { pages: [], sitemaps: [] }
  const path: string[] = []
  let root: string | undefined
  let entry: SitemapEntry = { loc: '' }
  const handler = {
    deepest: 0,
    onopentag(name: string) {
      handler.deepest = Math.max(handler.deepest, path.push(name.replace(/^.*:/, '')))
      root ??= path[0]
    },
    ontext(piece: string) {
      // An image's `loc` is one level further down.
      const key = path.length === 3 && path[2]
      if (key === 'loc' || key === 'lastmod') entry[key] = (entry[key] ?? '') + piece
    },
    onclosetag() {
      const name = path.pop()
      if (path.length !== 1) return
      sitemap[name === 'sitemap' ? 'sitemaps' : 'pages'].push({ loc: entry.loc.trim(), lastmod: entry.lastmod?.trim() })
      entry = { loc: '' }
    },
  }
  const isParsed = await parseMarkup(text, handler, { xmlMode: true })
  return isParsed && (root === 'urlset' || root === 'sitemapindex') ? sitemap : undefined
}

export interface SitemapFault {
  url: string
  /** Goes on from its address. */
  reason: string
  /** Whether it may be there again later. */
  mayPass?: boolean
}

/** Gives `onPage` the pages of some sitemaps, and of those that they list. Returns the ones that could not be read. */
export async function readSitemaps(
  client: SiteClient,
  addresses: string[],
  onPage: (entry: SitemapEntry) => void,
): Promise<SitemapFault[]> {
  const faults: SitemapFault[] = []
  const due = new Set(addresses)
  let count = 0
  for (const address of due) {
    const url = URL.parse(address)
    if (!isHttpUrl(url) || url.username || url.password) continue
    if (++count > MAX_SITEMAPS)
      return [...faults, { url: url.href, reason: `is past the limit of ${MAX_SITEMAPS} sitemaps` }]
    const answer = await client.follow(url, { maxBytes: () => MAX_BYTES })
    const fault = (reason: string, mayPass?: boolean) => faults.push({ url: url.href, reason, mayPass })
    if (answer.kind === 'failure') fault(answer.reason, true)
    else if (answer.kind === 'redirect') fault('redirects too often')
    else if (answer.status >= 300) fault(`answered with status ${answer.status}`)
    else if (answer.isCut) fault(`is larger than ${MAX_BYTES / 1024 ** 2} MB`)
    else {
      const sitemap = await parseSitemap(answer.body)
      if (!sitemap) fault('is not a sitemap')
      for (const entry of sitemap?.pages ?? []) onPage(entry)
      for (const { loc } of sitemap?.sitemaps ?? []) due.add(loc)
    }
  }
  return faults
}
