import type { RunFile } from './run-files.ts'
import type { RunState } from './run-state.ts'
import { isDelegated } from './span-ids.ts'
import { valueAsText } from './transcript.ts'

/** A file as the HTTP API lists it. */
export interface FileLink {
  /** The SHA-256 of its bytes. */
  id: string
  name: string
  mediaType: string
  size: number
  /** A path on Baton's origin, which needs the same credentials as the run. */
  url: string
}

/** What an upload route answers. A message attaches it as `{ id }`. */
export interface UploadedFile extends Omit<FileLink, 'url'> {
  expiresAt: string
}

type Named = Pick<RunFile, 'name' | 'sha256'>

/** Where any file of a run's conversation is downloaded. `base` is a trigger's URL for one of its callers. */
export const runFileUrl = (runId: string, { sha256, name }: Named, base = '/api/v1'): string =>
  `${base}/runs/${runId}/files/${sha256}/${encodeURIComponent(name)}`

export function fileLink(runId: string, file: RunFile, base?: string): FileLink {
  const { sha256: id, name, mediaType, size } = file
  return { id, name, mediaType, size, url: runFileUrl(runId, file, base) }
}

/** The only files that Baton shows in a page. No browser runs a script in one. */
export const isRasterImage = (mediaType: string): boolean => /^image\/(png|jpeg|gif|webp|avif)$/.test(mediaType)

/** A name with no ending could be any word of the answer, and "a.csv" is not named by "data.csv". */
function isNamedIn(answer: string, name: string): boolean {
  if (!name.includes('.')) return false
  return [name, encodeURI(name)].some((written) => {
    const escaped = written.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
    return new RegExp(`(?<![A-Za-z\\d][_.-]?)${escaped}(?![_.-]?[A-Za-z\\d])`).test(answer)
  })
}

/** Of what an agent's tools returned, those that are for its caller: made to be offered, or named in the answer. */
export function filesForCaller(returned: RunFile[], answer: string): RunFile[] {
  const meant = returned.filter(({ isOffered, name }) => isOffered || isNamedIn(answer, name))
  return [...new Map(meant.map((file) => [file.name, file])).values()]
}

/** The files that come with a run's answer. A sub-agent's count only if it has passed them up. */
export function answerFiles({ status, spans, output }: RunState): RunFile[] {
  if (status !== 'completed') return []
  const returned = [...spans.values()].flatMap(
    (span) => (span.kind === 'tool' && !isDelegated(span.id) && span.files) || [],
  )
  return filesForCaller(returned, valueAsText(output))
}
