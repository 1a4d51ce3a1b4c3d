import { setTimeout } from 'node:timers/promises'
import { BatonError } from '@baton/spec'
import { appliedMigrations, migrate, type SqlTransaction } from '../../platform/database/migrate.ts'
import { type DatabaseLocation, describeDatabase } from '../../platform/database/open-database.ts'
import { LISTENER_NAME } from '../../platform/database/peer-channel.ts'
import { KEY_CHECK } from '../../platform/secret-box/open-secret-box.ts'
import { GRAPH_TABLES, graphTable } from '../knowledge/vectors/graph-tables.ts'
import { quote, quoteAll, readEnums, readTables, select } from './catalog.ts'

/** Every process listens to the others. The connections of one that has just stopped get 2 s to go. */
async function isInUse(tx: SqlTransaction): Promise<boolean> {
  const sql = `SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1`
  for (let attempt = 0; attempt < 20; attempt++) {
    if ((await select(tx, sql, [LISTENER_NAME])).length === 0) return false
    await tx.exec('SELECT pg_stat_clear_snapshot()')
    await setTimeout(100)
  }
  return true
}

/**
 * Refuses a database that holds anything, and takes back its migrations, which may be later than a backup's.
 * A Baton that starts meanwhile waits until `tx` ends.
 */
export async function clearTarget(tx: SqlTransaction, target: DatabaseLocation): Promise<void> {
  await migrate(tx, [])
  // It would go on with its own secret key.
  if (target.databaseUrl && (await isInUse(tx))) {
    throw new BatonError(
      'database-in-use',
      `Baton is running on ${describeDatabase(target)}. Stop every server and worker first. Nothing was restored.`,
    )
  }
  const migrations = await appliedMigrations(tx)
  if (migrations.length === 0) return

  const tables = await readTables(tx, migrations)
  await tx.exec(`LOCK ${quoteAll(tables)}`)
  await tx.query('DELETE FROM "Setting" WHERE key = $1', [KEY_CHECK])
  const filled: string[] = []
  // A failed sign-in on a new server leaves a count.
  for (const { name } of tables.filter((table) => table.name !== 'RateWindow')) {
    if ((await select(tx, `SELECT 1 FROM ${quote(name)} LIMIT 1`)).length > 0) filled.push(name)
  }
  if (filled.length > 0) {
    throw new BatonError(
      'database-not-empty',
      `There is data in ${describeDatabase(target)} (${filled.join(', ')}). Nothing was changed. Restore into ${target.databaseUrl ? 'a new database' : 'a new folder, with --data'}.`,
    )
  }
  for (const { dimensions } of await select<{ dimensions: number }>(tx, GRAPH_TABLES))
    await tx.exec(`DROP TABLE ${graphTable(dimensions)}`)
  await tx.exec(`DROP TABLE ${quoteAll(tables)}; DELETE FROM "_prisma_migrations"`)
  for (const { name } of await readEnums(tx, migrations)) await tx.exec(`DROP TYPE ${quote(name)}`)
}
