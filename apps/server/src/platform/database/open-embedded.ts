/// <reference path="./fs-native-extensions.d.ts" />
import { closeSync, existsSync, openSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { BatonError } from '@baton/spec'
import { PGlite } from '@electric-sql/pglite'
import { vector } from '@electric-sql/pglite-pgvector'
import { tryLock } from 'fs-native-extensions'
import { createDb, type Database, type Db, type Query, writing } from './database.ts'
import { EmbeddedAdapter } from './embedded-adapter.ts'
import { EmbeddedPostgres, type EmbeddedTransaction } from './embedded-postgres.ts'
import { maintainEmbedded } from './maintain-embedded.ts'
import { migrate } from './migrate.ts'
import { syncFolder, syncTree } from './sync-to-disk.ts'

const OPTIONS = { extensions: { vector } }

/**
 * PGlite lets two processes open one folder, and then loses rows without a word. This lock is the operating system's,
 * so it goes with its process, however that ends. Returns the function that releases it.
 */
function lockFolder(folder: string): () => void {
  const fd = openSync(join(folder, 'lock'), 'a')
  if (tryLock(fd)) return () => closeSync(fd)
  closeSync(fd)
  throw new BatonError(
    'data-folder-in-use',
    `Another Baton process is using the data folder ${folder}. Stop it, or choose another folder with --data.`,
  )
}

/** A first start that is cut off half-way must not leave half a database where the next start looks for one. */
async function createCluster(folder: string): Promise<void> {
  const unfinished = `${folder}.new`
  rmSync(unfinished, { recursive: true, force: true })
  try {
    await (await EmbeddedPostgres.open(unfinished, {})).close()
    await syncTree(unfinished)
  } catch (error) {
    rmSync(unfinished, { recursive: true, force: true })
    throw error
  }
  renameSync(unfinished, folder)
  syncFolder(dirname(folder))
}

const clusterFolder = (dataDir: string) => join(dataDir, 'database')

export const hasEmbedded = (dataDir: string): boolean => existsSync(clusterFolder(dataDir))

/** Locks the folder and opens its database as it is, or a new one. */
export async function connectEmbedded(
  dataDir: string,
): Promise<{ postgres: EmbeddedPostgres; close(): Promise<void> }> {
  const unlock = lockFolder(dataDir)
  try {
    if (!hasEmbedded(dataDir)) await createCluster(clusterFolder(dataDir))
    const postgres = await EmbeddedPostgres.open(clusterFolder(dataDir), OPTIONS)
    return { postgres, close: () => postgres.close().finally(unlock) }
  } catch (error) {
    unlock()
    throw error
  }
}

const queryOn =
  (client: Pick<EmbeddedTransaction, 'query'>): Query =>
  async <Row>({ text, values }: Parameters<Query>[0]) => {
    const { rows } = await client.query<Row>(text, values).catch((error) => {
      // They hold users' text, which must stay out of the log.
      delete error.params
      throw error
    })
    return rows
  }

async function runScript(postgres: EmbeddedPostgres, text: string, values: unknown[] = []) {
  if (values.length > 0) return postgres.query<object>(text, values)
  // Were it to fail after its own BEGIN, the one connection would refuse everybody's statements.
  const results = await (/^\s*BEGIN;/.test(text) ? postgres.transaction((tx) => tx.exec(text)) : postgres.exec(text))
  return { rows: results.flatMap(({ rows }) => rows) }
}

export async function openEmbedded(dataDir: string): Promise<Database> {
  const { postgres, close } = await connectEmbedded(dataDir)
  try {
    await postgres.transaction((tx) => migrate(tx))
    const query = queryOn(postgres)
    return {
      db: createDb(new EmbeddedAdapter(postgres)),
      query,
      urgentQuery: query,
      ...writing((work) => postgres.transaction((tx) => work(queryOn(tx)))),
      script: (text, values) => runScript(postgres, text, values),
      maintain: (signal) => maintainEmbedded(postgres, signal),
      close,
    }
  } catch (error) {
    await close()
    throw error
  }
}

/** A migrated database that leaves nothing behind. */
export async function openInMemory(): Promise<{ db: Db; close(): Promise<void> }> {
  const pglite = await PGlite.create(OPTIONS)
  await pglite.transaction((tx) => migrate(tx))
  return { db: createDb(new EmbeddedAdapter(pglite)), close: () => pglite.close() }
}
