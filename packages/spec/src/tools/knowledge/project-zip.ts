import type { FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js'
import { BatonError } from '../../baton-error.ts'
import { type PinnedFile, pinnedFiles } from '../../document/pinned-files.ts'
import type { Project } from '../../document/project.ts'
import { assertFileSize } from './knowledge-file.ts'
import { filePath, type ProjectFolder } from './project-files.ts'

/** This build compresses with the platform's own streams. */
const loadZip = () => import('@zip.js/zip.js/lib/zip-core-custom.js')

export async function zipProject(
  project: Project,
  document: { path: string; text: string },
  read: (file: PinnedFile) => Promise<Blob>,
): Promise<Blob> {
  const { BlobReader, BlobWriter, TextReader, ZipWriter } = await loadZip()
  const zip = new ZipWriter(new BlobWriter('application/zip'), { useWebWorkers: false })
  await zip.add(document.path, new TextReader(document.text))
  for (const file of pinnedFiles(project))
    await zip.add(filePath(document.path, file), new BlobReader(await read(file)))
  return zip.close()
}

function damaged(error: Error): never {
  throw new BatonError('bad-zip', `This zip cannot be read (${error.message}). Export the project again.`)
}

/** macOS adds hidden twins of the files that it zips. */
const isDocument = (path: string) => /(^|\/)[^./][^/]*\.(ya?ml|json)$/i.test(path)

/** Unpacks only what is asked for, and only once its size is known to be within the limit. */
export async function unzipProject(zip: Blob): Promise<ProjectFolder> {
  const { BlobReader, BlobWriter, ZipReader } = await loadZip()
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, checkSignature: true })
  const entries = new Map<string, FileEntry>()
  for (const entry of await reader.getEntries().catch(damaged)) {
    if (!entry.directory) entries.set(entry.filename.replaceAll('\\', '/').normalize(), entry)
  }
  async function unpack(entry: FileEntry): Promise<Blob> {
    assertFileSize(entry.filename, entry.uncompressedSize)
    return entry.getData<Blob>(new BlobWriter()).catch(damaged)
  }

  // A pinned file may be JSON or YAML too, and lies below the document.
  const depthOf = (path: string) => path.split('/').length
  const candidates = [...entries].filter(([path]) => isDocument(path))
  const top = candidates.reduce((least, [path]) => Math.min(least, depthOf(path)), Infinity)
  const [document, ...others] = candidates.filter(([path]) => depthOf(path) === top)
  if (!document || others.length > 0) {
    const found = document ? 'several' : 'none'
    throw new BatonError('not-a-project', `A project's zip holds one YAML or JSON file, and this has ${found}.`)
  }
  return {
    documentPath: document[0],
    document: new Uint8Array(await (await unpack(document[1])).arrayBuffer()),
    async open(path) {
      const entry = entries.get(path.normalize())
      return entry && unpack(entry)
    },
  }
}
