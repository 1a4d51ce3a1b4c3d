import { access, constants, mkdir, mkdtemp, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, parse, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { FileBytes } from '@baton/engine'
import { BatonError, type FileLink } from '@baton/spec'
import { printable } from './printable.ts'

/** File systems take 255 bytes, of which the number and the ending need some. */
const MAX_STEM_BYTES = 200

/** Before the run, so that a mistake costs no model call. */
export async function prepareFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true })
    await access(folder, constants.W_OK)
  } catch (error) {
    throw new BatonError('unwritable-file', `--out: Files cannot be saved in ${folder}: ${(error as Error).message}`)
  }
}

async function saveAsNew(folder: string, name: string, bytes: Uint8Array): Promise<string> {
  // A model or a server chose the name. A hidden file such as `.env` would be read as settings.
  const { name: stem, ext } = parse(name.replace(/^\.|[<>:"|?*]/g, '_'))
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(MAX_STEM_BYTES))
  for (let number = 1; ; number++) {
    const path = resolve(folder, `${stem.slice(0, read)}${number > 1 ? ` (${number})` : ''}${ext}`)
    try {
      await writeFile(path, bytes, { flag: 'wx' })
      return path
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    }
  }
}

/** Saves what a run made, beside whatever is there already. What the folder will not take goes to a temporary one. */
export async function saveFiles(files: FileLink[], store: FileBytes, folder: string) {
  const saved: (FileLink & { path: string })[] = []
  for (const file of files) {
    const bytes = await store.get(file.id)
    const path = await saveAsNew(folder, file.name, bytes).catch(async (error: Error) => {
      console.error(printable(`${file.name} cannot be saved in ${resolve(folder)}: ${error.message}`))
      return saveAsNew(await mkdtemp(join(tmpdir(), 'baton-')), file.name, bytes)
    })
    console.error(printable(`Saved ${path}`))
    saved.push({ ...file, url: pathToFileURL(path).href, path })
  }
  return saved
}
