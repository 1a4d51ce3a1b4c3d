/// <reference path="./fs-native-extensions.d.ts" />
import { closeSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { BatonError } from '@baton/spec'
import { tryLock } from 'fs-native-extensions'

/**
 * PGlite lets two processes open one folder, and then loses rows without a word. This lock is the operating system's,
 * so it goes with its process, however that ends. Returns the function that releases it.
 */
export function lockFolder(folder: string): () => void {
  const fd = openSync(join(folder, 'lock'), 'a')
  if (tryLock(fd)) return () => closeSync(fd)
  closeSync(fd)
  throw new BatonError(
    'data-folder-in-use',
    `Another Baton process is using the data folder ${folder}. Stop it, or choose another folder with --data.`,
  )
}
