import {
  BatonError,
  type Compaction,
  FILE_PART_CHARS,
  fileNamed,
  fileNameType,
  filePartsOf,
  fitValue,
  type ModelSpan,
  messagesFor,
  modelCallsOf,
  originOf,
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
import type { Retry } from './retry-plan.ts'
import { failed } from './run-scope.ts'

const parametersFor = (names: string[]) => ({
  type: 'object',
  properties: { name: fileNameType(names), part: { type: 'integer', minimum: 1 } },
  required: ['name', 'part'],
})

/** Offered only if the model is not sent all the text of some file, since any tool changes how a model answers. */
export async function offerReadFile(invocation: Invocation, planned?: Compaction): Promise<ToolOffer[]> {
  const { run, agent, span, signal } = invocation
  if (span.held.size === 0 || own(agent.tools, READ_FILE_TOOL)) return []
  const origin = originOf(run.state, span)
  const compaction = planned ?? modelCallsOf(run.state, span).at(-1)?.compaction
  const parts = messagesFor(run.state, origin, await run.memory.turnsOf(origin), compaction).flatMap(filePartsOf)
  const shown = new Set(parts.flatMap(({ file, isNamedOnly }) => (isNamedOnly ? [] : file.name)))
  const shownChars = compaction?.toolResultChars ?? FILE_PART_CHARS
  for (const file of span.held.values()) {
    const read = await fileReader(run, signal).text(file)
    if (!('text' in read) || (shown.has(file.name) && read.text.length <= shownChars)) continue
    const description = 'Reads one part of the text of one of your files. Parts are counted from 1.'
    return [{ name: READ_FILE_TOOL, description, parameters: parametersFor([...span.held.keys()]) }]
  }
  return []
}

/** Lets a model read the files that a call's first compaction shortens. */
export async function withReading(invocation: Invocation, call: ModelSpan, retry: Retry): Promise<Retry> {
  if (!retry.compaction || call.compaction || call.purpose) return retry
  const [offer] = await offerReadFile(invocation, retry.compaction)
  if (!offer) return retry
  const isNew = !call.lastIteration && !call.tools.some(({ name }) => name === READ_FILE_TOOL)
  const compaction = { ...retry.compaction, keepsLastPart: true } as const
  return { ...retry, compaction, tools: isNew ? [...call.tools, offer] : undefined }
}

export const readsFile = ({ agent }: Invocation, { call, offers, refusal }: RequestedCall): boolean =>
  call.name === READ_FILE_TOOL &&
  !refusal &&
  !own(agent.tools, READ_FILE_TOOL) &&
  offers.some(({ name, source }) => name === call.name && !source)

export async function readFilePart({ run, span, signal }: Invocation, { call }: RequestedCall): Promise<Outcome> {
  const { name, part = 1 } = fitValue(parametersFor([]), parseArguments(call) ?? {}) as Record<string, unknown>
  try {
    const file = fileNamed(span.held, String(name))
    const read = await fileReader(run, signal).text(file)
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
