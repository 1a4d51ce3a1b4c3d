import render from 'dom-serializer'
import { DomHandler, DomUtils } from 'htmlparser2'
import { type Element, extractArticle } from './extract-article.ts'
import { parseMarkup } from './parse-markup.ts'
import { USER_AGENT } from './site-client.ts'

export interface HtmlPage {
  title: string
  links: URL[]
  canonical?: URL
  /** Where it sends a browser at once. */
  redirect?: URL
  /** What its meta tags say to robots. */
  directives: string[]
  /** A document of its own, in UTF-8. It is the same for as long as the article is. */
  article?: string
  needsScripts: boolean
}

class TreeBuilder extends DomHandler {
  deepest = 0

  override onopentag(name: string, attributes: Record<string, string>): void {
    super.onopentag(name, attributes)
    this.deepest = Math.max(this.deepest, this.tagStack.length)
  }
}

const textOf = (nodes: Parameters<typeof DomUtils.textContent>[0] = []) =>
  DomUtils.textContent(nodes).replace(/\s+/g, ' ').trim()

const hasRel = ({ attribs }: Element, rel: string) => (attribs.rel ?? '').toLowerCase().split(/\s+/).includes(rel)

/** Returns nothing for a page that is nested too deeply to read. */
export async function readHtmlPage(html: string, url: URL): Promise<HtmlPage | undefined> {
  const tree = new TreeBuilder()
  if (!(await parseMarkup(html, tree))) return undefined
  const elements = DomUtils.findAll(() => true, tree.root.children)
  const named = (...names: string[]) => elements.filter(({ name }) => names.includes(name))
  const base = URL.parse(named('base')[0]?.attribs.href ?? '', url.href) ?? url
  const resolve = (href: string | undefined) => (href && URL.parse(href, base.href)) || undefined

  const links = named('a', 'area', 'frame', 'iframe').flatMap((link) =>
    hasRel(link, 'nofollow') ? [] : (resolve(link.attribs.href ?? link.attribs.src) ?? []),
  )
  const canonical = resolve(named('link').find((link) => hasRel(link, 'canonical'))?.attribs.href)
  const metas = named('meta').filter(({ parent }) => (parent as Element | null)?.name !== 'noscript')
  const contents = (key: string, ...values: string[]) =>
    metas.flatMap(({ attribs }) => (values.includes(attribs[key]?.toLowerCase() ?? '') && attribs.content) || [])
  const directives = contents('name', 'robots', USER_AGENT.toLowerCase())
  const [refresh = ''] = contents('http-equiv', 'refresh')
  const redirect = resolve(/^[0-5] ?[;,] ?url ?= ?['"]?([^'"]+)/i.exec(refresh.trim())?.[1])
  const titleTag = textOf(named('title').find(({ parent }) => (parent as Element | null)?.name !== 'svg'))

  const nodes = extractArticle(tree.root)
  const text = textOf(nodes)
  const heading = textOf(DomUtils.findOne(({ name }) => name === 'h1', nodes) ?? [])
  const needsScripts =
    named('script').length > 0 && text.length < 150 && /^$|^loading\W*$|(enable|requires?) javascript/i.test(text)
  // A passage is found by the headings above it, so a page with none gets its title as one.
  const top = heading || !titleTag ? '' : `<h1>${titleTag.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</h1>`
  const article =
    text && !needsScripts
      ? `<!doctype html><meta charset="utf-8">${top}${render(nodes, { encodeEntities: 'utf8' })}`
      : undefined
  // A title tag tends to add the site's name to the heading. Where they disagree, the heading may be just that name.
  const title = heading && (!titleTag || titleTag.startsWith(heading)) ? heading : titleTag
  return { title, links, canonical, redirect, directives, article, needsScripts }
}
