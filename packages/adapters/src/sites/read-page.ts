import { unescape as decodePercents } from 'node:querystring'
import { ellipsize, type FileFormat, fileFormat, own } from '@baton/spec'
import { readText } from '../outbound/read-text.ts'
import { nameInHeader } from '../tools/read-body.ts'
import type { PageReading, PageStore } from './crawl.ts'
import { readHtmlPage } from './read-html-page.ts'
import { type Answer, type SiteClient, USER_AGENT } from './site-client.ts'
import { isSameSite, plainPath } from './site-scope.ts'

const MAX_PAGE_BYTES = 5 * 1024 ** 2
const MAX_DOCUMENT_BYTES = 25 * 1024 ** 2
const MAX_TITLE_CHARS = 200

const FORMATS: Record<string, FileFormat> = {
  'text/html': 'html',
  'application/xhtml+xml': 'html',
  'text/markdown': 'markdown',
  'application/pdf': 'pdf',
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document': 'docx',
}

export const XML_REASON = 'It is XML, and not a page.'

type Facts = Omit<PageReading, 'round' | 'askedAt'>

interface PageRequest {
  url: URL
  /** The site is asked whether it has changed since. */
  before?: PageReading
  /** Otherwise only its links are. */
  isWanted: boolean
}

const mediaTypeOf = (headers: Headers) => headers.get('content-type')?.split(';')[0]?.trim().toLowerCase() ?? ''

function fileNameOf({ pathname, host }: URL, headers: Headers): string {
  return (
    nameInHeader(headers.get('content-disposition') ?? '') ??
    decodePercents(pathname.split('/').findLast(Boolean) ?? host)
  )
}

function formatOf(url: URL, headers: Headers): FileFormat | undefined {
  const type = mediaTypeOf(headers)
  const byName = fileFormat(fileNameOf(url, headers))
  return own(FORMATS, type) ?? byName ?? own<FileFormat>({ 'text/plain': 'text', '': 'html' }, type)
}

/** The words of an X-Robots-Tag that are for every robot, or for this one. A robot's name holds until the next. */
function headerDirectives(headers: Headers): string[] {
  let isForUs = true
  return (headers.get('x-robots-tag') ?? '').split(',').flatMap((part) => {
    const [, name, rest = part] = /^\s*(?!max-|unavailable_after)([a-z][\w-]*):(.*)/i.exec(part) ?? []
    if (name) isForUs = name.toLowerCase() === USER_AGENT.toLowerCase()
    return isForUs ? rest : []
  })
}

function statusReason(status: number): string {
  if (status === 404 || status === 410) return `It does not exist (status ${status}).`
  if (status === 401 || status === 403) return `It needs a sign-in, or refuses robots (status ${status}).`
  return `It answered with status ${status}.`
}

async function readBody(
  { url, isWanted }: PageRequest,
  { headers, body, isCut }: Extract<Answer, { kind: 'response' }>,
  store: PageStore,
): Promise<Facts> {
  const format = formatOf(url, headers)
  const type = mediaTypeOf(headers)
  if (!format) return { reason: /[/+]xml$/.test(type) ? XML_REASON : `Baton does not read its type, ${type}.` }
  if (isCut)
    return { reason: `It is larger than ${(format === 'html' ? MAX_PAGE_BYTES : MAX_DOCUMENT_BYTES) / 1024 ** 2} MB.` }

  const decode = async () => (await readText(new Response(new Uint8Array(body), { headers }), body.length)).text
  const page = format === 'html' ? await readHtmlPage(await decode(), url) : undefined
  if (format === 'html' && !page) return { reason: 'Its HTML is nested too deeply.' }
  if (page?.redirect && page.redirect.href !== url.href) return { redirect: page.redirect.href }

  const directives = [...headerDirectives(headers), ...(page?.directives ?? [])]
    .join()
    .toLowerCase()
    .split(/\s*,\s*/)
  const says = (word: string) =>
    directives.some((each) => each.trim().split(/\s+/).includes(word) || each.trim() === 'none')
  const within = says('nofollow') ? [] : page?.links.filter((link) => isSameSite(link, url))
  const facts = { links: [...new Set(within?.map(plainPath))], canonical: page?.canonical?.href }
  if (says('noindex')) return { ...facts, reason: 'It asks not to be indexed (noindex).' }
  if (page?.needsScripts) return { ...facts, reason: 'It needs JavaScript to show its text, and Baton runs none.' }
  if (page ? !page.article : isWanted && body.length === 0) return { ...facts, reason: 'It has no text.' }
  if (!isWanted) return facts

  // A stored file has no header to say its encoding.
  const text =
    page?.article ?? (/^text\/.*charset/i.test(headers.get('content-type') ?? '') ? await decode() : undefined)
  const title = ellipsize(page?.title || fileNameOf(url, headers), MAX_TITLE_CHARS)
  return { ...facts, content: { title, format, ...(await store.put(text === undefined ? body : Buffer.from(text))) } }
}

/** Asks for one address, and stores its content. `failure` goes on from "it". */
export async function readPage(
  client: SiteClient,
  store: PageStore,
  request: PageRequest,
): Promise<Facts | { failure: string }> {
  const { url, before, isWanted } = request
  const answer = await client.get(url, {
    headers: {
      ...(before?.etag && { 'if-none-match': before.etag }),
      ...(before?.lastModified && { 'if-modified-since': before.lastModified }),
    },
    maxBytes(headers) {
      const format = formatOf(url, headers)
      if (format === 'html') return MAX_PAGE_BYTES
      return format && isWanted ? MAX_DOCUMENT_BYTES : 0
    },
  })
  if (answer.kind === 'failure') return { failure: answer.reason }
  if (answer.kind === 'redirect') return { redirect: answer.to.href }
  if (answer.status === 304 && before) return before
  if (answer.status >= 300) return { reason: statusReason(answer.status) }
  const [etag, lastModified] = ['etag', 'last-modified'].map((name) => answer.headers.get(name) ?? undefined)
  return { etag, lastModified, ...(await readBody(request, answer, store)) }
}
