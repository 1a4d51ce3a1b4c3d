import type { CallFiles } from '@baton/engine'
import { BatonError, ellipsize } from '@baton/spec'
import { htmlAsText } from '../html-as-text.ts'
import { readBody } from '../read-body.ts'
import { inBrackets, keepFile } from '../returned-files.ts'
import type { ToolUse } from '../tool-use.ts'

const MAX_PAGE_BYTES = 2 * 1024 * 1024
const SOURCE_CHARS = 300

export async function readWebPage(address: string, use: ToolUse, files: CallFiles): Promise<string> {
  const url = URL.parse(address.trim())
  if (!url)
    throw new BatonError('invalid-arguments', `"${address}" is not a full URL, such as https://example.com/page.`)
  const headers = { accept: 'text/html, text/*;q=0.9, application/json;q=0.8', 'user-agent': 'Baton' }
  const response = await use.fetch(url, { headers, publicOnly: true })
  const type = response.headers.get('content-type')?.split(';')[0] ?? 'text/plain'
  if (!response.ok) {
    await response.body?.cancel()
    throw new BatonError('page-unreadable', `${url} answered with status ${response.status}.`)
  }
  const { read: page, download } = await readBody(response, use, MAX_PAGE_BYTES)
  if (!page && download && /^image\/|pdf|officedocument/i.test(type)) {
    use.report.sources = [{ title: response.url, text: '' }]
    return inBrackets(await keepFile(files, download.about, download.bytes))
  }
  if (!page) throw new BatonError('page-unreadable', `${url} is ${type}, not a web page, a document or a picture.`)
  const text = /html/i.test(type) ? htmlAsText(page.text, response.url) : page.text
  if (!text.trim()) throw new BatonError('page-unreadable', `${url} has no text. It may need a browser to show any.`)
  use.report.sources = [{ title: response.url, text: ellipsize(text, SOURCE_CHARS) }]
  return page.isCut ? `${text}\n[Cut here: only the first 2 MB of the page were read.]` : text
}
