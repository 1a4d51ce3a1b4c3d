import type { CallFiles } from '@baton/engine'
import { type FileFormat, fileFormat, readJson } from '@baton/spec'
import * as z from 'zod'
import { offerFile } from '../returned-files.ts'

/** More would not fit into the sandbox's memory beside its Base64. A larger file can still be sent with `fetch`. */
const MAX_READ_BYTES = 4 * 1024 * 1024

const TEXT_FORMATS = new Set<FileFormat | undefined>(['csv', 'json', 'html', 'markdown'])

const requestSchema = z.object({
  does: z.enum(['get', 'text', 'bytes', 'create']),
  name: z.string("A file's name must be text."),
  content: z.unknown().optional(),
  base64: z.string().optional(),
})

/** The `files` of one call of a user's code. */
export const sandboxFiles =
  (files: CallFiles) =>
  async (requestJson: string): Promise<unknown> => {
    const parsed = requestSchema.safeParse(readJson(requestJson))
    if (!parsed.success) throw new Error(parsed.error.issues[0]?.message)
    const { does, name, content, base64 } = parsed.data
    if (does === 'create') {
      const { canWrite } = await import('../../files/write/write-file.ts')
      const asItIs = typeof content === 'string' && !canWrite(name) ? Buffer.from(content) : content
      const made = await offerFile(files, name, base64 === undefined ? (asItIs ?? '') : Buffer.from(base64, 'base64'))
      return { name: made.name, type: made.mediaType, size: made.size }
    }
    const file = files.named(name)
    if (does === 'get') return { name: file.name, type: file.mediaType, size: file.size }
    if (does === 'bytes') {
      if (file.size > MAX_READ_BYTES)
        throw new Error(`${file.name} is larger than the 4 MB that code can read as bytes.`)
      return Buffer.from(await files.bytes(file)).toString('base64')
    }
    // Code parses a CSV or JSON file itself, so it gets those as they are, and not as a model would.
    const read = await files.text(
      TEXT_FORMATS.has(fileFormat(file.name)) ? { ...file, name: 'file.txt', mediaType: 'text/plain' } : file,
    )
    if ('fault' in read) throw new Error(`${file.name} cannot be read as text. ${read.fault}`)
    return read.text
  }
