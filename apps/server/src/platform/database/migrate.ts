import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { BatonError } from '@baton/spec'
import { packageRoot } from '../package-root.ts'
import { sha256 } from '../sha256.ts'

/** One connection, inside a transaction. */
export interface SqlTransaction {
  exec(script: string): Promise<unknown>
  query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }>
}

const MIGRATIONS = join(packageRoot, 'prisma', 'migrations')

// The table and the lock number are those of Prisma's own CLI, so that the two agree.
const PREPARE = `
  SELECT pg_advisory_xact_lock(72707369);
  CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`

/** This release's migrations, in order. */
export const knownMigrations = (): string[] =>
  readdirSync(MIGRATIONS, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
    .sort()

export const migrationScript = (name: string): string => readFileSync(join(MIGRATIONS, name, 'migration.sql'), 'utf8')

/** Only reads. Refuses a database that has a migration which this release does not know. */
export async function appliedMigrations(tx: SqlTransaction): Promise<string[]> {
  const ledger = await tx.query(`SELECT 1 WHERE to_regclass('"_prisma_migrations"') IS NOT NULL`)
  if (ledger.rows.length === 0) return []
  const { rows } = await tx.query('SELECT migration_name FROM "_prisma_migrations" WHERE finished_at IS NOT NULL')
  const applied = (rows as { migration_name: string }[]).map((row) => row.migration_name).sort()

  const known = knownMigrations()
  const foreign = applied.find((name) => !known.includes(name))
  if (foreign) {
    throw new BatonError(
      'newer-database',
      `The database has the migration ${foreign}, from a newer Baton or another program. Nothing was changed. Upgrade Baton, or give it a database of its own.`,
    )
  }
  return applied
}

/** Applies those of the `wanted` migrations that the database lacks. Other processes wait until `tx` ends. */
export async function migrate(tx: SqlTransaction, wanted = knownMigrations()): Promise<void> {
  await tx.exec(PREPARE)
  const applied = await appliedMigrations(tx)
  for (const name of wanted.filter((name) => !applied.includes(name))) {
    const script = migrationScript(name)
    await tx.exec(script)
    await tx.query(
      'INSERT INTO "_prisma_migrations" (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)',
      [randomUUID(), sha256(script), name],
    )
  }
}
