import type { CallFiles } from '@baton/engine'
import type { RunFile } from '@baton/spec'
import type { Arguments } from './tool-adapter.ts'

export interface Content {
  body: string | Uint8Array
  contentType: string
}

/** One of the agent's files, by the name that the model gave. */
export async function attached(files: CallFiles, name: string): Promise<File> {
  const file = files.named(name)
  return new File([(await files.bytes(file)) as Uint8Array<ArrayBuffer>], file.name, { type: file.mediaType })
}

export async function encoded(body: FormData | File): Promise<Content> {
  const response = new Response(body)
  return { body: new Uint8Array(await response.arrayBuffer()), contentType: response.headers.get('content-type') ?? '' }
}

/** The files that a delegation passes on. Throws if it names one that its agent does not have. */
export const passedFiles = (args: Arguments, files: CallFiles): RunFile[] =>
  Array.isArray(args.files) ? args.files.map(String).map(files.named) : []
