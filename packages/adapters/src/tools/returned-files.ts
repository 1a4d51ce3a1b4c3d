import querystring from 'node:querystring'
import type { CallFiles } from '@baton/engine'
import { BatonError, cleanFileName, type RunFile } from '@baton/spec'
import { identifyFile, UNKNOWN_TYPE } from '../files/identify-file.ts'
import type { SecretGuard } from '../secrets/secret-guard.ts'

/** Its tables would slow every start. */
const loadMime = async () => (await import('mime')).default

/** Files are not masked, since that would corrupt them. One that holds a secret is refused. */
export const withoutSecrets = (files: CallFiles, secrets: SecretGuard): CallFiles => ({
  ...files,
  async add(about, bytes) {
    const name = secrets.mask(about.name)
    if (secrets.isIn(bytes)) throw new BatonError('secret-in-file', `${name} holds one of this project's secrets.`)
    return files.add({ ...about, name }, bytes)
  },
})

/** Makes a file for whoever asked. Text and lists are written in the format of the name's ending; bytes stay as they are. */
export async function offerFile(files: CallFiles, given: string, content: unknown): Promise<RunFile> {
  const name = cleanFileName(given)
  const bytes =
    content instanceof Uint8Array
      ? content
      : await (await import('../files/write/write-file.ts')).writeFile(name, content)
  return files.add({ name, mediaType: (await loadMime()).getType(name) ?? UNKNOWN_TYPE, isOffered: true }, bytes)
}

/**
 * Returns a file that came from outside, with an ending that suits its type. The call has taken effect by now, so a file
 * that cannot be kept is told of, and fails nothing.
 */
export async function keepFile(
  files: CallFiles,
  about: { name: string; mediaType?: string | null },
  bytes: Uint8Array,
): Promise<{ file: string } | { note: string }> {
  const { name, mediaType } = await identifyFile({ name: about.name, mediaType: about.mediaType ?? undefined }, bytes)
  const mime = await loadMime()
  // An address may end with the name of the script that serves the file.
  const ending =
    mediaType !== UNKNOWN_TYPE &&
    mime.getType(name) !== mediaType &&
    !mediaType.startsWith('text/') &&
    mime.getExtension(mediaType)
  try {
    return { file: (await files.add({ name: ending ? `${name}.${ending}` : name, mediaType }, bytes)).name }
  } catch (error) {
    if (error instanceof BatonError) return { note: `The file was not kept. ${error.message}` }
    throw error
  }
}

/** For a result that is text. */
export const inBrackets = (kept: Awaited<ReturnType<typeof keepFile>>): string =>
  'file' in kept ? `[The file ${kept.file}]` : `[${kept.note}]`

/** The last segment of a URL or a URI. */
export function nameInAddress(address: string): string {
  const last = (URL.parse(address)?.pathname ?? address).split('/').findLast(Boolean) ?? ''
  return querystring.unescape(last) || 'download'
}
