import { fsyncSync } from 'node:fs'
import type { PGlite } from '@electric-sql/pglite'
import { NodeFS } from '@electric-sql/pglite/nodefs'
import { syncFolder } from './sync-to-disk.ts'

type Module = PGlite['Module']

interface FileNode {
  mode: number
  parent: FileNode
}

/** The parts of Emscripten's NODEFS that are used here. It has no types for them. */
interface NodeFileSystem {
  node_ops: { mknod(parent: FileNode, ...rest: unknown[]): FileNode }
  stream_ops: { fsync?(stream: { nfd: number; node: FileNode }): number }
  realPath(node: FileNode): string
  /** Turns an error of Node into the errno that Postgres sees. */
  tryFSOperation(operation: () => void): void
}

function addFsync({ FS, NODEFS }: Module): void {
  const files = NODEFS as unknown as NodeFileSystem
  const withNewNames = new WeakSet<FileNode>()

  const { mknod } = files.node_ops
  files.node_ops.mknod = (parent, ...rest) => {
    withNewNames.add(parent)
    return mknod(parent, ...rest)
  }

  function syncNames(folder: FileNode): void {
    syncFolder(files.realPath(folder))
    withNewNames.delete(folder)
  }

  files.stream_ops.fsync = ({ nfd, node }) => {
    files.tryFSOperation(() => {
      if (FS.isDir(node.mode)) return syncNames(node)
      fsyncSync(nfd)
      // Postgres trusts that syncing a new table's file also keeps its name, which not every file system promises.
      if (withNewNames.has(node.parent)) syncNames(node.parent)
    })
    return 0
  }
}

/** PGlite's own file system answers `fsync` with success, and does nothing. */
export class SyncingFileSystem extends NodeFS {
  override init(pglite: PGlite, options: Partial<Module>) {
    return super.init(pglite, { ...options, preRun: [...(options.preRun ?? []), addFsync] })
  }
}
