import { setTimeout as sleep } from 'node:timers/promises'
import { BatonError } from '@baton/spec'
import { networkReason } from '../outbound/network-reason.ts'
import type { Crawl } from './crawl.ts'
import { isSameSite } from './site-scope.ts'

export const USER_AGENT = 'Baton'
export const MAX_REDIRECTS = 5

const TIMEOUT_MS = 30_000
const MAX_TRIES = 3
const MAX_PAUSE_SECONDS = 300
const MAX_FAILURES_IN_A_ROW = 20
/** The least time between requests to a site that has said that it is busy. */
const BUSY_GAP_MS = 100

export type Answer =
  | { kind: 'redirect'; to: URL }
  /** It may be there again later. `reason` goes on from "it". */
  | { kind: 'failure'; reason: string }
  | { kind: 'response'; status: number; headers: Headers; body: Buffer; isCut: boolean }

interface Ask {
  headers?: Record<string, string>
  /** How much of the body to read, once the headers are known. */
  maxBytes(headers: Headers): number
}

class Redirect {
  constructor(readonly to: URL) {}
}

export const siteUnreadable = (message: string) => new BatonError('site-unreadable', message)

function retryAfterSeconds(headers: Headers): number | undefined {
  const value = headers.get('retry-after') ?? ''
  const seconds = /^\d+$/.test(value) ? Number(value) : (Date.parse(value) - Date.now()) / 1_000
  return Number.isNaN(seconds) ? undefined : seconds
}

/** Makes one crawl's requests, no faster than the site wants them. */
export class SiteClient {
  private gapMs = 0
  private nextAt = 0
  private failuresInARow = 0

  constructor(private readonly crawl: Crawl) {}

  /** Sets the least time from one request to the next. */
  slowTo(gapMs: number): void {
    this.gapMs = Math.max(this.gapMs, gapMs)
    this.nextAt = Math.max(this.nextAt, Date.now() + gapMs)
  }

  /** Follows no redirect, since its target must pass robots.txt and the paths, and may have been read already. */
  async get(url: URL, ask: Ask): Promise<Answer> {
    for (let tries = 1; ; tries++) {
      await this.takeTurn()
      const answer = await this.send(url, ask)
      const status = answer.kind === 'response' ? answer.status : 0
      const failure = { kind: 'failure', reason: `answered with status ${status}` } as const
      if (answer.kind !== 'response' || (status !== 429 && status !== 503)) {
        this.count(answer)
        return status >= 500 || status === 408 ? failure : answer
      }
      const seconds = retryAfterSeconds(answer.headers) ?? tries
      if (seconds > MAX_PAUSE_SECONDS)
        throw siteUnreadable(`${url.host} is busy, and asks Baton to wait ${Math.ceil(seconds / 60)} minutes.`)
      if (tries === MAX_TRIES) return this.count(failure)
      this.slowTo(BUSY_GAP_MS)
      this.nextAt = Math.max(this.nextAt, Date.now() + seconds * 1_000)
    }
  }

  /** For robots.txt and sitemaps, which may be kept on another host. Redirects with no end count as no file. */
  async follow(url: URL, ask: Ask): Promise<Answer> {
    let answer = await this.get(url, ask)
    for (let hops = 0; answer.kind === 'redirect' && hops < MAX_REDIRECTS; hops++)
      answer = await this.get(answer.to, ask)
    return answer
  }

  private count(answer: Answer): Answer {
    this.failuresInARow = answer.kind === 'failure' ? this.failuresInARow + 1 : 0
    if (answer.kind === 'failure' && this.failuresInARow >= MAX_FAILURES_IN_A_ROW)
      throw siteUnreadable(`${MAX_FAILURES_IN_A_ROW} pages in a row failed. The last ${answer.reason}.`)
    return answer
  }

  private async takeTurn(): Promise<void> {
    while (Date.now() < this.nextAt) await sleep(this.nextAt - Date.now(), undefined, { signal: this.crawl.signal })
    this.nextAt = Date.now() + this.gapMs
  }

  private async send(url: URL, { headers, maxBytes }: Ask): Promise<Answer> {
    const { outbound, site, signal, timeoutMs = TIMEOUT_MS } = this.crawl
    const timeout = AbortSignal.timeout(timeoutMs)
    try {
      const response = await outbound.fetch(url, {
        headers: { 'user-agent': USER_AGENT, accept: 'text/html, */*;q=0.8', ...headers },
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
        // The site chose that host, and no builder did.
        publicOnly: !isSameSite(url, new URL(site.url)),
        allow(to) {
          throw new Redirect(to)
        },
      })
      const limit = response.ok ? maxBytes(response.headers) : 0
      const chunks: Uint8Array[] = []
      let size = 0
      if (limit === 0) await response.body?.cancel()
      for await (const chunk of (limit > 0 && response.body) || []) {
        chunks.push(chunk)
        size += chunk.length
        if (size > limit) break
      }
      const { status } = response
      return { kind: 'response', status, headers: response.headers, body: Buffer.concat(chunks), isCut: size > limit }
    } catch (error) {
      if (error instanceof Redirect) return { kind: 'redirect', to: error.to }
      signal?.throwIfAborted()
      if (timeout.aborted) return { kind: 'failure', reason: `took more than ${timeoutMs / 1_000} s` }
      const why = error instanceof BatonError ? error.message.replace(/\.$/, '') : networkReason(error).reason
      return { kind: 'failure', reason: `could not be reached: ${why}` }
    }
  }
}
