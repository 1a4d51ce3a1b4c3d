import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { PGlite } from '@electric-sql/pglite'
import { vector } from '@electric-sql/pglite-pgvector'
import { PrismaPGlite } from 'pglite-prisma-adapter'
import { createDb, type Database, type Db, type Query, type Sql } from './database.ts'
import { lockFolder } from './lock-folder.ts'
import { migrate } from './migrate.ts'

// By default V8 spends seconds optimizing code of Postgres that runs only at start. What is really hot still gets there.
setFlagsFromString('--wasm-tiering-budget=200000000')

const OPTIONS = { extensions: { vector } }

/** A first start that is killed half-way must not leave half a database where the next start looks for one. */
async function createCluster(folder: string): Promise<void> {
  const unfinished = `${folder}.new`
  rmSync(unfinished, { recursive: true, force: true })
  await (await PGlite.create(unfinished)).close()
  renameSync(unfinished, folder)
}

const clusterFolder = (dataDir: string) => join(dataDir, 'database')

export const hasEmbedded = (dataDir: string): boolean => existsSync(clusterFolder(dataDir))

/** Locks the folder and opens its database as it is, or a new one. */
export async function connectEmbedded(dataDir: string): Promise<{ pglite: PGlite; close(): Promise<void> }> {
  const unlock = lockFolder(dataDir)
  try {
    if (!hasEmbedded(dataDir)) await createCluster(clusterFolder(dataDir))
    const pglite = await PGlite.create(clusterFolder(dataDir), OPTIONS)
    return { pglite, close: () => pglite.close().finally(unlock) }
  } catch (error) {
    unlock()
    throw error
  }
}

export async function openEmbedded(dataDir: string): Promise<Database> {
  const { pglite, close } = await connectEmbedded(dataDir)
  try {
    await pglite.transaction((tx) => migrate(tx))
    const query: Query = async <Row>({ text, values }: Sql) => {
      const { rows } = await pglite.query<Row>(text, values).catch((error) => {
        // They hold users' text, which must stay out of the log.
        delete error.params
        throw error
      })
      return rows
    }
    return { db: createDb(new PrismaPGlite(pglite)), query, urgentQuery: query, close }
  } catch (error) {
    await close()
    throw error
  }
}

/** A migrated database that leaves nothing behind. */
export async function openInMemory(): Promise<{ db: Db; close(): Promise<void> }> {
  const pglite = await PGlite.create(OPTIONS)
  await pglite.transaction((tx) => migrate(tx))
  return { db: createDb(new PrismaPGlite(pglite)), close: () => pglite.close() }
}
