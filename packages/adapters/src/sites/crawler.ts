import { DEFAULT_SITE_PAGES, fileFormat, isSitemapUrl } from '@baton/spec'
import type { Crawl, CrawledPage, CrawlResult, PageReading } from './crawl.ts'
import { readPage, XML_REASON } from './read-page.ts'
import { type Robots, readRobots } from './read-robots.ts'
import { readSitemaps } from './read-sitemaps.ts'
import { MAX_REDIRECTS, SiteClient, siteUnreadable } from './site-client.ts'
import { isSameSite, plainPath, SiteScope } from './site-scope.ts'

const AT_ONCE = 4
const MAX_SITE_BYTES = 500 * 1024 ** 2
const DAY_MS = 86_400_000
/** Some sitemaps never change their dates. */
const TRUST_LASTMOD_MS = 7 * DAY_MS
const NOT_A_PAGE =
  /\.(png|jpe?g|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|webm|mov|wav|ogg|zip|gz|tgz|tar|7z|rar|dmg|exe|msi|apk|iso|css|woff2?|ttf|xml|rss|atom|json)$/i

interface Visit {
  url: URL
  /** How many redirects have led here. */
  hops: number
}

interface Outcome {
  reading?: PageReading
  /** Why the reading is an earlier one, or missing. */
  failure?: string
}

/** Whether the sitemap vouches for a reading. A date without a time covers changes until that day has ended everywhere. */
function isUpToDate({ lastmod: then, askedAt }: PageReading, lastmod: string | undefined): boolean {
  if (!lastmod || lastmod !== then || Date.now() - askedAt > TRUST_LASTMOD_MS) return false
  return lastmod.includes('T') || askedAt > Date.parse(lastmod) + 1.5 * DAY_MS
}

/** One round over a site. Its queue is not stored: after a restart, the round's own readings lead back to where it was. */
export class Crawler {
  private readonly client: SiteClient
  private readonly maxPages: number
  private scope: SiteScope
  private robots: Robots | undefined
  private followsLinks = true

  private readonly seen = new Set<string>()
  /** The included pages go first, and the others are read only for their links. */
  private readonly queues = { included: [] as Visit[], others: [] as Visit[] }
  private readonly found = { included: 0, others: 0 }
  private readonly done = new Set<string>()
  private readonly lastmods = new Map<string, string | undefined>()
  private readonly redirects = new Map<string, string>()
  /** Pages that name another as canonical. They count only if that one turns out not to. */
  private readonly aliases: { url: URL; canonical: URL; outcome: Outcome }[] = []
  /** The page that each content is kept under. One with a query gives way to one without, so its outcome is held. */
  private readonly kept = new Map<string, { url: URL; outcome?: Outcome }>()
  /** Those too whose content is kept under another address. */
  private readonly covered = new Set<string>()
  private bytes = 0
  private readonly warnings = new Set<string>()

  constructor(private readonly crawl: Crawl) {
    this.client = new SiteClient(crawl)
    this.maxPages = crawl.site.maxPages ?? DEFAULT_SITE_PAGES
    this.scope = new SiteScope(crawl.site, new URL(crawl.site.url))
  }

  async run(): Promise<CrawlResult> {
    const start = await this.findStart()
    const { home } = this.scope
    if (start) {
      this.seen.add(home.href)
      this.found.others++
      const guesses = [new URL('sitemap.xml', home).href, `${home.origin}/sitemap.xml`]
      const named = this.robots?.sitemaps.map((address) => URL.parse(address, home.href)?.href ?? '') ?? []
      await this.addSitemaps(named.length > 0 ? named : guesses, named.length > 0 ? 'named' : 'guessed')
      await this.settle({ url: home, hops: 0 }, start)
    } else {
      this.followsLinks = false
      await this.addSitemaps([home.href], 'given')
    }
    await this.drain()
    for (const { url, canonical, outcome } of this.aliases) {
      if (this.covered.has(canonical.href)) await this.save(url, outcome, { note: `It is a copy of ${canonical}.` })
      else await this.keep(url, outcome)
    }
    if (this.queues.included.length > 0) this.warnings.add(this.limitReached())
    return { warnings: [...this.warnings] }
  }

  /** Follows the site's own address to its home, and returns what is there, unless that is a sitemap. */
  private async findStart(): Promise<Outcome | undefined> {
    const { site } = this.crawl
    let url = new URL(site.url)
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      url = new URL(url.origin + plainPath(url))
      this.scope = new SiteScope(site, url)
      if (this.robots?.origin !== url.origin) this.robots = await readRobots(this.client, url.origin)
      const isSitemap = isSitemapUrl(url)
      const outcome = isSitemap ? await this.peek(url) : await this.read(url)
      const { reading, failure } = outcome
      if (failure) throw siteUnreadable(`${url} ${failure}.`)
      if (!reading?.redirect) return isSitemap || reading?.reason === XML_REASON ? undefined : outcome
      this.seen.add(url.href)
      const to = new URL(reading.redirect)
      if (!isSameSite(to, url))
        throw siteUnreadable(
          `${url} redirects to another site, ${to.origin}. If that is the one to read, give its address.`,
        )
      url = to
    }
    throw siteUnreadable(`${site.url} redirects in a loop, or more than ${MAX_REDIRECTS} times.`)
  }

  /** Learns only whether an address redirects. */
  private async peek(url: URL): Promise<Outcome> {
    const answer = await this.client.get(url, { maxBytes: () => 0 })
    if (answer.kind === 'failure') return { failure: answer.reason }
    return answer.kind === 'redirect' ? { reading: { ...this.stamp(), redirect: answer.to.href } } : {}
  }

  private async addSitemaps(addresses: string[], source: 'given' | 'named' | 'guessed'): Promise<void> {
    const allowed = addresses.filter((address) => {
      const url = this.scope.resolve(address)
      return source !== 'guessed' || (url && this.robots?.allows(url))
    })
    const faults = await readSitemaps(this.client, allowed, ({ loc, lastmod }) => {
      const url = this.scope.resolve(loc)
      if (url && this.scope.includes(url) && this.add(url)) this.lastmods.set(url.href, lastmod)
    })
    const [fault] = faults.filter(({ url }) => source !== 'guessed' || !addresses.includes(url))
    if (source === 'given' && this.found.included === 0) {
      const { home } = this.scope
      throw siteUnreadable(
        fault ? `${fault.url} ${fault.reason}.` : `The sitemap lists no page of ${home.host} in the paths to include.`,
      )
    }
    if (fault) this.warnings.add(`The sitemap ${fault.url} ${fault.reason}.`)
    // Pages that only a broken sitemap lists are not gone.
    for (const address of fault || faults.some(({ mayPass }) => mayPass) ? await this.crawl.store.searched() : []) {
      const url = this.scope.resolve(address)
      if (url) this.add(url)
    }
  }

  /** Queues an address that is new and of use, and returns whether it did. */
  private add(url: URL, hops = 0): boolean {
    if (this.seen.has(url.href) || NOT_A_PAGE.test(url.pathname)) return false
    const queue = this.scope.includes(url) ? 'included' : 'others'
    const isDocument = (fileFormat(url.pathname) ?? 'html') !== 'html'
    if (queue === 'others' && (isDocument || !this.followsLinks || !this.scope.mayLeadOn(url))) return false
    // A calendar or a search form has addresses without end.
    if (this.found[queue] >= 2 * this.maxPages + 500) {
      this.warnings.add('The site has more addresses than Baton follows. Exclude some paths, or raise the page limit.')
      return false
    }
    this.seen.add(url.href)
    this.found[queue]++
    this.queues[queue].push({ url, hops })
    return true
  }

  private get isFull(): boolean {
    return this.kept.size >= this.maxPages || this.bytes >= MAX_SITE_BYTES
  }

  private limitReached(): string {
    return this.bytes >= MAX_SITE_BYTES
      ? `Reading stopped at the limit of ${MAX_SITE_BYTES / 1024 ** 2} MB. Include fewer paths.`
      : `Reading stopped at the limit of ${this.maxPages.toLocaleString('en')} pages. Raise it, or include fewer paths.`
  }

  private async drain(): Promise<void> {
    const active = new Set<Promise<unknown>>()
    const errors: unknown[] = []
    for (;;) {
      const mayBegin = active.size < AT_ONCE && errors.length === 0 && !this.isFull
      const visit = mayBegin && (this.queues.included.shift() ?? this.queues.others.shift())
      if (visit) {
        const work: Promise<unknown> = this.read(visit.url)
          .then((outcome) => this.settle(visit, outcome))
          .catch((error) => errors.push(error))
          .finally(() => active.delete(work))
        active.add(work)
      } else if (active.size > 0) await Promise.race(active)
      else break
    }
    if (errors.length > 0) throw errors[0]
  }

  private stamp() {
    return { round: this.crawl.round, askedAt: Date.now() }
  }

  private async read(url: URL): Promise<Outcome> {
    const { store, round, signal } = this.crawl
    signal?.throwIfAborted()
    if (!this.robots?.allows(url)) return { reading: { ...this.stamp(), reason: 'The site’s robots.txt forbids it.' } }
    const isWanted = this.scope.includes(url)
    const known = await store.recall(url.href)
    // A page that was read only for its links has left no content.
    const before = !isWanted || known?.content || known?.reason || known?.redirect ? known : undefined
    const lastmod = this.lastmods.get(url.href)
    if (before && (before.round === round || (before.content && isUpToDate(before, lastmod))))
      return { reading: { ...before, round } }
    const facts = await readPage(this.client, store, { url, before, isWanted })
    if ('failure' in facts) return { reading: before, failure: facts.failure }
    return { reading: { ...facts, ...this.stamp(), lastmod } }
  }

  /** Queues what a page leads to, and decides whether it is searched. */
  private async settle(visit: Visit, outcome: Outcome): Promise<void> {
    const { url } = visit
    const { links = [], redirect, canonical: named, content, reason } = outcome.reading ?? {}
    for (const link of this.followsLinks ? links : []) {
      const target = this.scope.resolve(link)
      if (target) this.add(target)
    }
    if (redirect) return this.save(url, outcome, { note: this.followRedirect(visit, redirect) })
    if (!content) {
      const note = reason ?? 'It is not in the paths to include, and was read only for its links.'
      return this.save(url, outcome, { note: outcome.failure ? `It ${outcome.failure}.` : note })
    }
    const canonical = named ? this.scope.resolve(named) : undefined
    // Some sites name their front page on every page.
    const isFront =
      canonical?.pathname !== url.pathname && ['/', this.scope.home.pathname].includes(canonical?.pathname ?? '')
    if (!canonical || canonical.href === url.href || isFront || !this.scope.includes(canonical))
      return this.keep(url, outcome)
    this.add(canonical)
    this.aliases.push({ url, canonical, outcome })
  }

  /** Returns what to say of it. */
  private followRedirect({ url, hops }: Visit, address: string): string {
    const target = this.scope.resolve(address)
    if (!target) return `It redirects to another site, ${new URL(address).origin}.`
    this.redirects.set(url.href, target.href)
    let next: string | undefined = target.href
    for (let step = 0; next && step <= MAX_REDIRECTS; step++, next = this.redirects.get(next))
      if (next === url.href) return 'It redirects in a loop.'
    if (hops >= MAX_REDIRECTS) return `It is the end of more than ${MAX_REDIRECTS} redirects.`
    this.add(target, hops + 1)
    return `It redirects to ${target}.`
  }

  private async keep(url: URL, outcome: Outcome): Promise<void> {
    const content = outcome.reading?.content
    if (!content) return
    const original = this.kept.get(content.sha256)
    if (!original && this.isFull) {
      this.warnings.add(this.limitReached())
      return this.save(url, outcome, { note: 'The site’s limit was reached before it.' })
    }
    this.covered.add(url.href)
    if (original && (url.search || !original.outcome))
      return this.save(url, outcome, { note: `It is a copy of ${original.url}.` })
    this.kept.set(content.sha256, { url, outcome: url.search ? outcome : undefined })
    if (!original) this.bytes += content.size
    const note = outcome.failure && `It ${outcome.failure}. The last copy is searched.`
    await this.save(url, outcome, { content, note })
    if (original?.outcome) await this.save(original.url, original.outcome, { note: `It is a copy of ${url}.` })
  }

  private save(url: URL, { reading }: Outcome, verdict: Pick<CrawledPage, 'content' | 'note'>): Promise<void> {
    const progress = { done: this.done.add(url.href).size, found: this.found.included + this.found.others }
    return this.crawl.store.save({ url: url.href, reading, ...verdict }, progress)
  }
}
