import type { FileFormat, Site } from '@baton/spec'
import type { OutboundClient } from '../outbound/outbound-client.ts'

export interface PageContent {
  title: string
  format: FileFormat
  sha256: string
  size: number
}

/** What an address answered. It holds all that a crawl needs, so a page that has not changed is not read again. */
export interface PageReading {
  /** The round in which it was last found to be true. */
  round: number
  /** When the site was last asked for it, in milliseconds. */
  askedAt: number
  etag?: string
  lastModified?: string
  /** What the sitemap said of it then. */
  lastmod?: string
  /** Within the site, and without its origin. */
  links?: string[]
  redirect?: string
  canonical?: string
  content?: PageContent
  /** Why it has no content. */
  reason?: string
}

export interface CrawledPage {
  url: string
  reading?: PageReading
  /** What is to be searched. Without it, the page is skipped. */
  content?: PageContent
  /** Why it is skipped, or why its content is an earlier one. */
  note?: string
}

export interface PageStore {
  /** The last reading of an address, unless its content is no longer stored. */
  recall(url: string): Promise<PageReading | undefined>
  /** The addresses that are searched now. */
  searched(): Promise<string[]>
  put(bytes: Buffer): Promise<{ sha256: string; size: number }>
  save(page: CrawledPage, progress: { done: number; found: number }): Promise<void>
}

export interface Crawl {
  site: Site
  /** A crawl that was cut short goes on under the same number, and does not ask again for the pages that it has. */
  round: number
  store: PageStore
  outbound: OutboundClient
  signal?: AbortSignal
  /** How long a page may take. */
  timeoutMs?: number
}

export interface CrawlResult {
  /** What the crawl had to leave out. */
  warnings: string[]
}
