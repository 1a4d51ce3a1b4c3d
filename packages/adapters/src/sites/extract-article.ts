import { DomUtils } from 'htmlparser2'

export type Node = Parameters<typeof DomUtils.removeElement>[0]
export type Element = ReturnType<typeof DomUtils.findAll>[number]
type Parent = Pick<Element, 'children'>

const NEVER_TEXT = /^(title|script|style|noscript|template|svg|canvas|iframe|object|select|dialog|nav|search)$/
const FRAME_ROLES = /^(navigation|banner|contentinfo|search|dialog|alertdialog|menu|menubar)$/
/** In a class or an id. Articles use these words too, so such an element goes only if it is mostly links. */
const MENU_WORDS =
  /(^|[\s_-])(nav\w*|menu|sidebar|breadcrumbs?|toc|pagination|related|share|header|footer|skip)($|[\s_-])/i
const FRAME_NAMES = /(^|\s)((site|page)[_-]?)?(header|footer|masthead|cookies?([_-]\w+)?)($|\s)/i
/** The others hold ids and tokens that differ from one request to the next. */
const KEPT_ATTRIBUTES = ['alt', 'colspan', 'rowspan', 'scope', 'start']

export const isElement = (node: Node): node is Element => 'attribs' in node

interface Measure {
  chars: number
  linkChars: number
  hasTitle: boolean
}

function measure(parent: Parent, measures: Map<Parent, Measure>): Measure {
  const sum = { chars: 0, linkChars: 0, hasTitle: false }
  for (const node of parent.children) {
    if (node.type === 'text') sum.chars += node.data.trim().length
    if (!isElement(node)) continue
    const { chars, linkChars, hasTitle } = measure(node, measures)
    if (NEVER_TEXT.test(node.name)) continue
    sum.chars += chars
    sum.linkChars += node.name === 'a' ? chars : linkChars
    sum.hasTitle ||= hasTitle || node.name === 'h1'
  }
  measures.set(parent, sum)
  return sum
}

/**
 * Cuts a page's tree down to what it is about, without its menus, header and footer, and returns those nodes. What is
 * merely hidden stays, since that is how tabs and the answers of a FAQ begin.
 */
export function extractArticle(page: Parent): Node[] {
  const measures = new Map<Parent, Measure>()
  const whole = measure(page, measures)
  const measureOf = (parent: Parent) => measures.get(parent) ?? whole
  const withText = (test: (element: Element) => boolean) =>
    DomUtils.findAll((element) => test(element) && measureOf(element).chars > 0, page.children)
  const [main] = withText(({ name, attribs }) => name === 'main' || attribs.role === 'main')
  const articles = withText((element) => element.name === 'article' && measureOf(element).hasTitle)
  const root = main ?? (articles.length === 1 ? articles[0] : undefined) ?? page

  function isFrame(element: Element, isInContent: boolean): boolean {
    const { name, attribs } = element
    if (NEVER_TEXT.test(name) || FRAME_ROLES.test(attribs.role ?? '')) return true
    const { chars, linkChars, hasTitle } = measureOf(element)
    // The mark beside a heading that links to it.
    if (name === 'a') return chars <= 2 && /^[\s#¶§🔗\u200b\p{Co}]+$/u.test(DomUtils.textContent(element))
    if (hasTitle || /^h\d$/.test(name)) return false
    const names = `${attribs.class ?? ''} ${attribs.id ?? ''}`
    const isLandmark = /^(header|footer|aside)$/.test(name)
    if ((isLandmark || MENU_WORDS.test(names)) && linkChars > chars / 2) return true
    return !isInContent && (isLandmark || (FRAME_NAMES.test(names) && chars < whole.chars / 2))
  }

  function prune(parent: Parent, isInContent: boolean): void {
    parent.children = parent.children.filter((node) =>
      isElement(node) ? !isFrame(node, isInContent) : node.type === 'text',
    )
    for (const element of parent.children.filter(isElement)) {
      prune(element, isInContent || /^(article|section|table)$/.test(element.name))
      element.attribs = Object.fromEntries(
        Object.entries(element.attribs).filter(([key]) => KEPT_ATTRIBUTES.includes(key)),
      )
    }
  }

  prune(root, root !== page)
  return root.children
}
