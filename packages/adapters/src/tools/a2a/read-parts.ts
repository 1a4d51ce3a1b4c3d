import type { Part } from '@a2a-js/sdk'
import { valueAsText } from '@baton/spec'
import { unseal } from '../../sealed-numbers.ts'

function readPart({ content, filename, mediaType }: Part): unknown {
  const file = [filename, mediaType && `(${mediaType})`].filter(Boolean).join(' ') || 'with no name'
  switch (content?.$case) {
    case 'url':
      return `[File ${file}: ${content.value}]`
    case 'raw':
      return mediaType.startsWith('text/')
        ? Buffer.from(content.value).toString()
        : `[File ${file}, ${content.value.length} bytes, not shown]`
    default:
      return unseal(content?.value) ?? ''
  }
}

/** One text for each list of parts. An agent that streams cuts its text into parts anywhere, so those join with no gap. */
export function partsAsText(...lists: Part[][]): string {
  const isText = (part: Part | undefined) => part?.content?.$case === 'text'
  const join = (parts: Part[]) =>
    parts
      .map(
        (part, index) =>
          (index === 0 || (isText(part) && isText(parts[index - 1])) ? '' : '\n') + valueAsText(readPart(part)),
      )
      .join('')
  return lists.map(join).filter(Boolean).join('\n\n')
}

/** Data that stands alone stays a value. Anything else becomes text. */
export function readParts(lists: Part[][]): unknown {
  const [first, ...others] = lists.flat()
  return first?.content?.$case === 'data' && others.length === 0 ? unseal(first.content.value) : partsAsText(...lists)
}
