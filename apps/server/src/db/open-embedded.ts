import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { fromPglite } from 'pg-boss'
import { PrismaPGlite } from 'pglite-prisma-adapter'
import { createDb, type Database } from './database.ts'
import { lockFolder } from './lock-folder.ts'
import { migrate } from './migrate.ts'

/** A first start that is killed half-way must not leave half a database where the next start looks for one. */
async function createCluster(folder: string): Promise<void> {
  const unfinished = `${folder}.new`
  rmSync(unfinished, { recursive: true, force: true })
  await (await PGlite.create(unfinished)).close()
  renameSync(unfinished, folder)
}

export async function openEmbedded(dataDir: string): Promise<Database> {
  const unlock = lockFolder(dataDir)
  const folder = join(dataDir, 'database')
  let pglite: PGlite | undefined
  const close = async () => {
    await pglite?.close()
    unlock()
  }
  try {
    if (!existsSync(folder)) await createCluster(folder)
    pglite = await PGlite.create(folder)
    await pglite.transaction(migrate)
    const queueConnection = { db: fromPglite(pglite), backend: 'pglite' } as const
    return { db: createDb(new PrismaPGlite(pglite)), queueConnection, close }
  } catch (error) {
    await close()
    throw error
  }
}
