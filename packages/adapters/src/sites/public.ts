import type { Crawl, CrawlResult } from './crawl.ts'

export type * from './crawl.ts'

/**
 * Reads a site once through, and tells the store of each page. A BatonError means that the site as a whole could not be
 * read. The parsers would slow every start, so they load here.
 */
export const crawlSite = async (crawl: Crawl): Promise<CrawlResult> =>
  new (await import('./crawler.ts')).Crawler(crawl).run()
