import { type Block, oneLine, type Table } from './document.ts'

const lineOf = (cells: string[]) =>
  `|${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\n+/g, '<br>')).join('|')}|`

/** A Markdown table, whose header `partsOfText` repeats. */
function tableText({ columns, rows }: Table): string {
  const [first = [], ...rest] = columns ? [columns, ...rows] : rows
  return first.length > 0 ? [lineOf(first), lineOf(first.map(() => '-')), ...rest.map(lineOf)].join('\n') : ''
}

function textOf(block: Block): string {
  if (block.kind === 'place') return `[${block.name}]`
  if (block.kind === 'heading') return `${'#'.repeat(block.depth)} ${oneLine(block.text)}`
  if (block.kind === 'field' && block.name) return `${block.name}: ${block.text}`
  return block.kind === 'table' ? tableText(block) : block.text
}

/** A whole document for a model to read. It is empty if there are only the marks of pages. */
export function toText(blocks: Block[]): string {
  const texts = blocks.map(textOf)
  const hasContent = blocks.some(({ kind }, at) => kind !== 'place' && texts[at]?.trim())
  return hasContent
    ? texts
        .filter(Boolean)
        .join('\n\n')
        .replace(/[\0\p{Cs}]/gu, '')
    : ''
}
