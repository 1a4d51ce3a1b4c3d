import {
  BatonError,
  FILE_PART_CHARS,
  fileNamed,
  fileNameType,
  fitValue,
  own,
  parseArguments,
  partsOfText,
  READ_FILE_TOOL,
  type ToolOffer,
} from '@baton/spec'
import { fileReader } from './call-files.ts'
import type { Invocation } from './call-model.ts'
import type { Outcome } from './ports.ts'
import type { RequestedCall } from './prepare-call.ts'
import { failed } from './run-scope.ts'

const parametersFor = (names: string[]) => ({
  type: 'object',
  properties: { name: fileNameType(names), part: { type: 'integer', minimum: 1 } },
  required: ['name', 'part'],
})

/** Offered only if the model may not have been sent all of a file, since any tool changes how a model answers. */
export async function offerReadFile({ run, agent, span }: Invocation): Promise<ToolOffer[]> {
  if (span.held.size === 0 || own(agent.tools, READ_FILE_TOOL)) return []
  let hasMore = span.made.length > 0 || (span.recalledFiles !== undefined && Object.keys(agent.tools).length > 0)
  for (const file of span.held.values()) {
    if (hasMore) break
    const read = await fileReader(run).text(file)
    hasMore = 'text' in read && read.text.length > FILE_PART_CHARS
  }
  const description = 'Reads one part of the text of one of your files. Parts are counted from 1.'
  return hasMore ? [{ name: READ_FILE_TOOL, description, parameters: parametersFor([...span.held.keys()]) }] : []
}

export const readsFile = ({ agent }: Invocation, { call, offers, refusal }: RequestedCall): boolean =>
  call.name === READ_FILE_TOOL &&
  !refusal &&
  !own(agent.tools, READ_FILE_TOOL) &&
  offers.some(({ name, source }) => name === call.name && !source)

export async function readFilePart({ run, span }: Invocation, { call }: RequestedCall): Promise<Outcome> {
  const { name, part = 1 } = fitValue(parametersFor([]), parseArguments(call) ?? {}) as Record<string, unknown>
  try {
    const file = fileNamed(span.held, String(name))
    const read = await fileReader(run).text(file)
    if ('fault' in read) return failed('unreadable-file', `${file.name} cannot be read as text. ${read.fault}`)
    const parts = partsOfText(read.text)
    const output = typeof part === 'number' ? parts[part - 1] : undefined
    if (output === undefined)
      return failed('invalid-arguments', `${file.name} has ${parts.length} parts, counted from 1.`)
    return {
      status: 'completed',
      output,
      note: [`Part ${part} of ${parts.length} of ${file.name}.`, read.note].filter(Boolean).join(' '),
    }
  } catch (error) {
    if (error instanceof BatonError) return failed(error.code, error.message)
    throw error
  }
}
