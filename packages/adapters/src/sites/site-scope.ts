import { unescape as decodePercents } from 'node:querystring'
import { defaultInclude, isHttpUrl, LIMITS, type Site } from '@baton/spec'

const TRACKING =
  /^(utm_\w+|gclid|[gw]braid|dclid|fbclid|msclkid|yclid|igshid|mc_[ce]id|_ga|_gl|_hs\w+|mkt_tok|phpsessid|jsessionid)(=|$)/i

const withoutWww = ({ host }: URL) => host.replace(/^www\./, '')

/** One site goes by http and https, with and without www. */
export const isSameSite = (a: URL, b: URL): boolean => isHttpUrl(a) && withoutWww(a) === withoutWww(b)

/** Without what does not change the page: the fragment, tracking parameters and needless escapes. */
export function plainPath({ pathname, search }: URL): string {
  const path = pathname.replace(/;jsessionid=[^/]*/i, '').replace(/%[0-9a-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16))
    return /[\w~-]/.test(character) ? character : escaped.toUpperCase()
  })
  const parameters = search.slice(1).split('&')
  const query = parameters.filter((parameter) => parameter && !TRACKING.test(parameter)).join('&')
  return query ? `${path}?${query}` : path
}

/** `*` stands for any text. A pattern without one matches that path, and all below it. */
function matches(pattern: string, { pathname, search }: URL): boolean {
  const text = decodePercents(pattern.includes('?') ? pathname + search : pathname)
  const [first = '', ...pieces] = pattern.split('*').map((piece) => decodePercents(piece))
  const last = pieces.pop()
  if (last === undefined) return `${text}/`.startsWith(first.endsWith('/') ? first : `${first}/`)
  if (!text.startsWith(first)) return false
  let position = first.length
  for (const piece of pieces) {
    position = text.indexOf(piece, position)
    if (position < 0) return false
    position += piece.length
  }
  return text.slice(position).endsWith(last)
}

/** Which addresses belong to a site, and which of those are to be searched. */
export class SiteScope {
  private readonly include: string[]

  /** `home` is where the site's own address has led. */
  constructor(
    private readonly site: Site,
    readonly home: URL,
  ) {
    const folder = defaultInclude(new URL(site.url))
    this.include = site.include?.length ? site.include : [matches(folder, home) ? folder : defaultInclude(home)]
  }

  /** The one form that an address has in this site, or nothing if it is elsewhere. */
  resolve(address: string): URL | undefined {
    const url = URL.parse(address.startsWith('/') ? this.home.origin + address : address)
    if (!url || !isSameSite(url, this.home)) return undefined
    const href = this.home.origin + plainPath(url)
    return href.length <= LIMITS.siteUrlChars ? new URL(href) : undefined
  }

  excludes(url: URL): boolean {
    return this.site.exclude?.some((pattern) => matches(pattern, url)) ?? false
  }

  includes(url: URL): boolean {
    return this.include.some((pattern) => matches(pattern, url)) && !this.excludes(url)
  }

  /** Whether a page that is not included may be read for its links. */
  mayLeadOn(url: URL): boolean {
    const { include, url: start } = this.site
    if (!include?.length || this.excludes(url)) return false
    const folder = defaultInclude(new URL(start))
    // The way to "/a/*" from a start at "/b/" may go anywhere, but from "/docs/" to "/docs/api/*" it stays in "/docs/".
    return matches(folder, url) || !include.every((pattern) => pattern.startsWith(`${folder}/`))
  }
}
