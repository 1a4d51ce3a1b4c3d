import { isDeepStrictEqual } from 'node:util'
import type { CallFiles } from '@baton/engine'
import { BatonError, checkValue, fitShown, isRecord, type JsonSchema, parseJson, writeJson } from '@baton/spec'
import { unseal } from '../../sealed-numbers.ts'
import { inBrackets, keepFile, nameInAddress } from '../returned-files.ts'
import type { ToolResult } from '../tool-adapter.ts'
import type { Block, CallResult } from './call-result.ts'

async function blockAsText(block: Block, files: CallFiles | undefined): Promise<string> {
  const keep = async (name: string, mediaType: string | null | undefined, base64: string) =>
    files ? inBrackets(await keepFile(files, { name, mediaType }, Buffer.from(base64, 'base64'))) : '[A file]'
  switch (block.type) {
    case 'text':
      return block.text
    case 'image':
    case 'audio':
      return keep(block.type, block.mimeType, block.data)
    case 'resource_link':
      return `[Link: ${[block.title ?? block.name, block.uri, block.description].filter(Boolean).join(', ')}]`
    case 'resource': {
      const { uri, text, blob, mimeType } = block.resource
      return typeof text === 'string' ? `[${uri}]\n${text}` : keep(nameInAddress(uri), mimeType, blob ?? '')
    }
  }
}

const spells = (text: string, value: unknown) => text === value || isDeepStrictEqual(parseJson(text), value)

/** The texts that do not just repeat `structured`. Servers wrap a plain value in one field, and give a list a block an item. */
function beyond(texts: string[], structured: unknown): string[] {
  const fields = isRecord(structured) ? Object.values(structured) : []
  const inner = fields.length === 1 ? fields[0] : structured
  const isItemized =
    Array.isArray(inner) && inner.length === texts.length && texts.every((text, index) => spells(text, inner[index]))
  return isItemized ? [] : texts.filter((text) => !spells(text, structured) && !spells(text, inner))
}

/** The structured content, else the text. Where a result type is set, the reading that fits it. */
function outputOf(structured: unknown, text: string, type: JsonSchema | undefined): unknown {
  if (!type) return structured ?? text
  const readings = [structured, text, parseJson(text)].filter((reading) => reading !== undefined)
  // If none fits, the engine says what is wrong with the likeliest.
  const fitting = readings.findIndex((reading) => !checkValue(type, fitShown(type, reading)))
  return fitting >= 0 ? readings[fitting] : (structured ?? readings.at(-1))
}

/** Of text and structured content one is the output, and what the other adds is the note. */
export async function readResult(
  { content, structuredContent, isError }: CallResult,
  files: CallFiles,
  type?: JsonSchema,
): Promise<ToolResult> {
  const structured = unseal(structuredContent) ?? undefined
  const texts: string[] = []
  for (const block of content ?? []) texts.push(await blockAsText(block, isError ? undefined : files))
  const text = texts.join('\n')
  const added = structured === undefined ? texts : beyond(texts, structured)
  const unsaid = structured !== undefined && added.length === texts.length ? writeJson(structured) : undefined
  if (isError) {
    const reason = [text, unsaid].filter(Boolean).join('\n')
    throw new BatonError('tool-error', reason || 'The tool failed, and gave no reason.')
  }
  const output = outputOf(structured, text, type)
  return { output, note: output === structured ? added.join('\n').trim() : unsaid }
}
