import { BatonError, checkValue, type JsonSchema } from '@baton/spec'
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/sdk/types.js'
import { parseJson } from '../../parse-json.ts'

const leftOut = (what: string, base64: string) =>
  `[${what}, ${Buffer.byteLength(base64, 'base64').toLocaleString('en')} bytes. Only text is passed on.]`

function blockAsText(block: ContentBlock): string {
  switch (block.type) {
    case 'text':
      return block.text
    case 'image':
    case 'audio':
      return leftOut(`A file of type ${block.mimeType}`, block.data)
    case 'resource_link':
      return `[Link: ${[block.title ?? block.name, block.uri, block.description].filter(Boolean).join(', ')}]`
    case 'resource': {
      const { resource } = block
      return 'text' in resource
        ? `[${resource.uri}]\n${resource.text}`
        : leftOut(`The file ${resource.uri}`, resource.blob)
    }
  }
}

/** A call's output: its structured content, else its text. Where a result type is set, the reading that fits it. */
export function readResult({ content, structuredContent, isError }: CallToolResult, type: JsonSchema | undefined) {
  const text = content.map(blockAsText).join('\n')
  if (isError) {
    throw new BatonError(
      'tool-error',
      text || JSON.stringify(structuredContent) || 'The tool failed, and gave no reason.',
    )
  }
  if (!type) return structuredContent ?? text
  const readings = [structuredContent, text, parseJson(text)].filter((reading) => reading !== undefined)
  // If none fits, the engine says what is wrong with the likeliest.
  const fitting = readings.findIndex((reading) => !checkValue(type, reading))
  return fitting >= 0 ? readings[fitting] : (structuredContent ?? readings.at(-1))
}
