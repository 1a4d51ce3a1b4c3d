import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'

/** A file keeps this through a rename, and one that takes over a freed inode has another. */
function identity(path: string): string {
  const { ino, birthtimeNs } = fs.statSync(path, { bigint: true })
  return `${ino} ${birthtimeNs}`
}

/**
 * Records what is synced in `root`, an empty folder, until the test ends. Returns a function that fills another folder
 * with the least that a power cut would leave at that moment: the synced bytes, under the synced names.
 */
export function watchSyncs(root: string): (target: string) => void {
  const paths = new Map<number, string>()
  const contents = new Map<string, Buffer>()
  const listings = new Map<string, { name: string; id: string; isFolder: boolean }[]>()

  function record(fd: number): void {
    const path = paths.get(fd)
    if (!path?.startsWith(root)) return
    if (fs.fstatSync(fd).isFile()) return void contents.set(identity(path), fs.readFileSync(path))
    const entries = fs
      .readdirSync(path, { withFileTypes: true })
      .map((entry) => ({ name: entry.name, id: identity(join(path, entry.name)), isFolder: entry.isDirectory() }))
    listings.set(identity(path), entries)
  }

  function writeSynced(folderId: string, target: string): void {
    fs.mkdirSync(target, { recursive: true, mode: 0o700 })
    for (const { name, id, isFolder } of listings.get(folderId) ?? []) {
      if (isFolder) writeSynced(id, join(target, name))
      else fs.writeFileSync(join(target, name), contents.get(id) ?? '')
    }
  }

  const { openSync, fsync } = fs
  const spies = [
    vi.spyOn(fs, 'openSync').mockImplementation((path, ...rest) => {
      const fd = openSync(path, ...rest)
      paths.set(fd, String(path))
      return fd
    }),
    vi.spyOn(fs, 'fsyncSync').mockImplementation(record),
    vi.spyOn(fs, 'fsync').mockImplementation((fd, done) => {
      record(fd)
      fsync(fd, done)
    }),
  ]
  syncBuiltinESMExports()
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore()
    syncBuiltinESMExports()
  })
  return (target) => writeSynced(identity(root), target)
}
