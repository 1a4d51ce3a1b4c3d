import { DomUtils } from 'htmlparser2'
import { parse } from 'parse5'
import { adapter, type Htmlparser2TreeAdapterMap as Tree } from 'parse5-htmlparser2-tree-adapter'
import { type Block, type Document, oneLine, type Table } from '../document.ts'
import { type Cell, layOutTable } from '../lay-out-table.ts'

type Node = Tree['childNode']
type Element = Tree['element']

const names = (list: string) => new Set(list.split(' '))
const SKIPPED = names('script style title nav noscript svg template iframe select rp')
const PARAGRAPHS = names('p blockquote pre table ul ol dl hr figure section article main header footer aside details')
const LINES = names('div li dt dd tr td th br address caption figcaption summary legend fieldset form center button')
/** Deeper markup is read as plain text, since the stack has an end. */
const MAX_DEPTH = 500

const isElement = (node: Node): node is Element => 'attribs' in node
const within = ({ children }: Element, ...wanted: string[]) =>
  children.filter(isElement).filter(({ name }) => wanted.includes(name))
const isHeading = ({ name }: Element) => /^h[1-6]$/.test(name)

/** Collects the blocks of some markup. Within a cell or a heading, `isFlat` makes all of it text. */
class Collector {
  private readonly blocks: Block[] = []
  private pieces: string[] = []
  /** What is due before the next word: line breaks, and a list's mark. */
  private breaks = 0
  private mark = ''

  constructor(private readonly isFlat = false) {}

  finish(): Block[] {
    const text = this.pieces
      .join('')
      .replace(/(?<! ) +$/gm, '')
      .trim()
    if (text) this.blocks.push({ kind: 'text', text })
    this.pieces = []
    return this.blocks
  }

  private write(text: string): void {
    const atStart = this.breaks > 0 || this.mark || this.pieces.at(-1)?.endsWith(' ')
    const words = atStart ? text.replace(/^ (?! )/, '') : text
    if (!words) return
    this.pieces.push('\n'.repeat(this.breaks) + this.mark + words)
    this.breaks = 0
    this.mark = ''
  }

  private add(block: Block): void {
    this.finish().push(block)
  }

  visit(nodes: Node[], depth: number, isPre = false): this {
    for (const node of nodes) {
      if (node.type === 'text')
        this.write(isPre ? node.data : node.data.replace(/[ \t\n\f]+/g, ' ').replaceAll('\xad', ''))
      if (!isElement(node) || SKIPPED.has(node.name)) continue
      const isNested = ['ul', 'ol'].includes(node.name) && (node.parent as Element).name === 'li'
      const isLine = LINES.has(node.name) || isHeading(node) || isNested
      const breaks = isLine ? 1 : PARAGRAPHS.has(node.name) ? 2 : 0
      this.breaks = Math.max(this.breaks, breaks)
      if (depth > MAX_DEPTH) this.write(oneLine(DomUtils.textContent(node)))
      else this.element(node, depth + 1, isPre || node.name === 'pre')
      this.breaks = Math.max(this.breaks, breaks)
    }
    return this
  }

  private element(element: Element, depth: number, isPre: boolean): void {
    const { name, children, attribs } = element
    if (name === 'table' && !isLayout(element)) {
      this.table(element, depth)
    } else if (name === 'dl') {
      this.definitions(element, depth)
    } else if (name === 'ol' || name === 'ul') {
      let number = Number.parseInt(attribs.start ?? '1', 10) || 0
      for (const child of children) {
        if (isElement(child) && child.name === 'li') this.mark = name === 'ol' ? `${number++}. ` : '- '
        this.visit([child], depth, isPre)
      }
      this.mark = ''
    } else if (isHeading(element) && !this.isFlat) {
      const text = oneLine(textOf(element, depth)).replace(/ ?¶$/, '')
      if (text) this.add({ kind: 'heading', depth: Number(name[1]), text })
    } else {
      // 10² is not 102.
      if (name === 'sup' && /\d$/.test(this.pieces.at(-1) ?? '') && /^-?\d/.test(DomUtils.textContent(element)))
        this.write('^')
      this.visit(children, depth, isPre)
    }
  }

  private table(table: Element, depth: number): void {
    this.visit(within(table, 'caption'), depth)
    const rows = rowsOf(table).map((row) =>
      within(row, 'td', 'th').map(
        (cell): Cell => ({
          text: textOf(cell, depth),
          columns: Number(cell.attribs.colspan),
          rows: Number(cell.attribs.rowspan),
          isHeader: cell.name === 'th' || (row.parent as Element).name === 'thead',
        }),
      ),
    )
    const block = layOutTable(rows)
    if (this.isFlat) this.write(tableAsText(block))
    else this.add(block)
  }

  /** Each description stays with its terms. */
  private definitions(list: Element, depth: number): void {
    let terms: string[] = []
    let isDescribed = false
    const writeLine = (text: string) => {
      this.breaks = Math.max(this.breaks, 1)
      this.write(text)
    }
    for (const item of list.children.flatMap((child) =>
      isElement(child) && child.name === 'div' ? child.children : [child],
    )) {
      if (!isElement(item) || !['dt', 'dd'].includes(item.name)) {
        this.visit([item], depth)
      } else if (item.name === 'dt') {
        if (isDescribed) terms = []
        isDescribed = false
        terms.push(oneLine(textOf(item, depth)).replace(/:$/, ''))
      } else {
        isDescribed = true
        const [term, text] = [terms.join(', '), textOf(item, depth)]
        if (this.isFlat || !text) writeLine(term ? `${term}: ${text}` : text)
        else this.add({ kind: 'field', name: term, text })
      }
    }
    if (!isDescribed) writeLine(terms.join(', '))
  }
}

const textOf = ({ children }: Element, depth: number): string =>
  new Collector(true)
    .visit(children, depth)
    .finish()
    .map((block) => ('text' in block ? block.text : ''))
    .join('\n')

/** For a table within a cell. */
function tableAsText({ columns = [], rows }: Table): string {
  const fields = (row: string[]) =>
    row.flatMap((cell, at) => (cell && columns[at] ? `${columns[at]}: ${cell}` : cell || []))
  return (rows.length > 0 ? rows.map(fields) : [columns]).map((row) => row.join(', ')).join(';\n')
}

const rowsOf = (parent: Element): Element[] =>
  parent.children
    .filter(isElement)
    .flatMap((child) => (child.name === 'tr' ? [child] : child.name === 'table' ? [] : rowsOf(child)))

/** Emails and old pages use tables to place things, and the real tables are within those. */
function isLayout(table: Element): boolean {
  const rows = rowsOf(table)
  if (table.attribs.role === 'presentation' || rows.every((row) => within(row, 'td', 'th').length < 2)) return true
  if (rows.some((row) => within(row, 'th').length > 0)) return false
  const holdsPage = (each: Element) => each.name === 'table' || isHeading(each)
  return rows.length < 3 && DomUtils.existsOne(holdsPage, table.children)
}

export function readHtml(html: string): Document {
  return { blocks: new Collector().visit(parse(html, { treeAdapter: adapter }).children, 0).finish() }
}
