import robotsParser from 'robots-parser'
import { type SiteClient, siteUnreadable, USER_AGENT } from './site-client.ts'

const MAX_BYTES = 512 * 1024
const MAX_DELAY_SECONDS = 120

export interface Robots {
  origin: string
  allows(url: URL): boolean
  sitemaps: string[]
}

/** As RFC 9309 has it, a 4xx status allows everything, and a 5xx status nothing. It sets the client's pace. */
export async function readRobots(client: SiteClient, origin: string): Promise<Robots> {
  const url = new URL('/robots.txt', origin)
  const answer = await client.follow(url, { maxBytes: () => MAX_BYTES })
  if (answer.kind === 'failure') throw siteUnreadable(`${url} ${answer.reason}.`)
  const rules = robotsParser(url.href, answer.kind === 'response' ? new TextDecoder().decode(answer.body) : '')
  const delay = rules.getCrawlDelay(USER_AGENT) ?? 0
  if (delay > MAX_DELAY_SECONDS)
    throw siteUnreadable(`${url} asks for ${delay} s between pages, and Baton waits ${MAX_DELAY_SECONDS} s at most.`)
  client.slowTo(delay * 1_000)
  return { origin, allows: ({ href }) => rules.isAllowed(href, USER_AGENT) === true, sitemaps: rules.getSitemaps() }
}
