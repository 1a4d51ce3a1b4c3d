import { isRecord, type PresetName } from '@baton/spec'
import type { Sending } from '../apis/api.ts'
import { askServer, llamaCppProps, type ServerLine } from '../transport/ask-server.ts'

/** What a model takes beside text. Undefined where nobody has said. */
export interface Abilities {
  images?: boolean | undefined
  pdfs?: boolean | undefined
}

/** How one request can carry files. */
export interface FileSupport extends Abilities {
  maxImages: number
  maxPdfs: number
  maxPdfBytes: number
  /** Where a tool's images and PDFs go: in its result, in a user's message after it, or in one after an empty answer. */
  afterTools: 'result' | 'message' | 'turn'
}

const at = (value: unknown, ...path: string[]): unknown =>
  path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value)

const lists = (list: unknown, entry: string) => (Array.isArray(list) ? list.includes(entry) : undefined)
const flag = (value: unknown) => (typeof value === 'boolean' ? value : undefined)

/** Some servers drop an image that their model cannot see, and say nothing. Those that can be asked are asked first. */
export async function askAbilities(line: ServerLine, { api }: Sending): Promise<Abilities> {
  const { provider, model } = line
  if (api === 'ollama' || provider.preset === 'ollama') {
    return { images: lists(at(await askServer(line, 'ollama', '/api/show', { model }), 'capabilities'), 'vision') }
  }
  const path = `/models/${model.split('/').map(encodeURIComponent).join('/')}`
  if (provider.preset === 'openrouter') {
    const inputs = at(await askServer(line, 'chat', `${path}/endpoints`), 'data', 'architecture', 'input_modalities')
    // It takes a PDF for any model, but for the others charges for reading it.
    return { images: lists(inputs, 'image'), pdfs: lists(inputs, 'file') }
  }
  if (provider.preset === 'mistral')
    return { images: flag(at(await askServer(line, 'chat', path), 'capabilities', 'vision')) }
  if (provider.preset === 'compatible') return { images: flag(at(await llamaCppProps(line), 'modalities', 'vision')) }
  // The vendors refuse what a model does not take.
  return { images: true }
}

const MB = 1_000_000

/** The services that take PDFs in an API which others imitate. An imitation may drop them in silence. */
const TAKE_PDFS: Partial<Record<Sending['api'], PresetName[]>> = {
  chat: ['openai'],
  responses: ['openai', 'azure'],
  anthropic: ['anthropic'],
}

export function fileSupport({ api, provider: { preset }, settings }: Sending, known: Abilities): FileSupport {
  const common = { images: known.images, maxImages: preset === 'mistral' ? 8 : 20, maxPdfs: 10, maxPdfBytes: 10 * MB }
  if (api === 'bedrock') {
    // Its other models would get only a PDF's text, with no word of what that leaves out.
    const pdfs = /anthropic|nova/.test(settings.name)
    return { ...common, pdfs, maxPdfs: 5, maxPdfBytes: 4.5 * MB, afterTools: pdfs ? 'result' : 'turn' }
  }
  const isVendors = TAKE_PDFS[api]?.includes(preset) ?? false
  const pdfs = api !== 'ollama' && (known.pdfs ?? (isVendors || api === 'gemini'))
  return { ...common, pdfs, afterTools: isVendors && api !== 'chat' ? 'result' : 'message' }
}
