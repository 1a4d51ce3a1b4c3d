import { isRecord } from '@baton/spec'

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

function inline(text: unknown): string {
  if (typeof text === 'string') return text
  if (!isRecord(text)) return listOf(text).map(inline).join('')
  const words = inline(text.text ?? text.expression ?? text.alternative_text ?? text.button)
  if (text.type === 'strikethrough') return `~~${words}~~`
  return typeof text.url === 'string' && text.url !== words ? `${words} (${text.url})` : words
}

function listItem(item: unknown): string {
  if (!isRecord(item)) return ''
  const box = item.has_checkbox && (item.is_checked ? '[x]' : '[ ]')
  return [inline(item.label), box, richText(item)].filter(Boolean).join(' ')
}

/** By its fields and not by its type, so that a new type of block is read too. */
function linesOf(block: unknown): string[] {
  if (!isRecord(block)) return []
  return [
    inline(block.summary ?? block.text ?? block.expression),
    ...listOf(block.blocks).flatMap(linesOf),
    ...listOf(block.items).map(listItem),
    ...listOf(block.cells).map((row) => listOf(row).map(inline).join(' | ')),
    inline(block.caption),
    inline(block.credit),
  ]
}

/** The words of a rich message, a line for each block. */
export const richText = (message: unknown): string => linesOf(message).filter(Boolean).join('\n')
