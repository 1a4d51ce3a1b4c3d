import { closeSync, fsync, fsyncSync, openSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** The file system joins syncs that overlap. Each holds a descriptor. */
const FILES_AT_ONCE = 32

/** What a file system answers if it cannot sync folders, or if this user may enter one but not list it. */
const CANNOT_SYNC = ['EINVAL', 'EBADF', 'ENOTSUP', 'EACCES']

/** Makes the names in a folder outlast a power cut. Windows has no such call. */
export function syncFolder(folder: string): void {
  if (process.platform === 'win32') return
  let fd: number | undefined
  try {
    fd = openSync(folder, 'r')
    fsyncSync(fd)
  } catch (error) {
    if (!CANNOT_SYNC.includes((error as NodeJS.ErrnoException).code ?? '')) throw error
  } finally {
    if (fd !== undefined) closeSync(fd)
  }
}

async function syncFile(file: string): Promise<void> {
  // Windows syncs only a file that is open for writing.
  const fd = openSync(file, 'r+')
  await promisify(fsync)(fd).finally(() => closeSync(fd))
}

/** Makes a folder and everything in it outlast a power cut. */
export async function syncTree(folder: string): Promise<void> {
  const files: string[] = []
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await syncTree(join(folder, entry.name))
    else files.push(join(folder, entry.name))
  }
  while (files.length > 0) await Promise.all(files.splice(0, FILES_AT_ONCE).map(syncFile))
  syncFolder(folder)
}
