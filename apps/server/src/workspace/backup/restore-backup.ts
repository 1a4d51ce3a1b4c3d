import { BatonError } from '@baton/spec'
import { migrate, type SqlTransaction } from '../../platform/database/migrate.ts'
import { type DatabaseLocation, inTransaction } from '../../platform/database/open-database.ts'
import { KEY_CHECK, secretKeyFile, secretKeyFits } from '../../platform/secret-box/open-secret-box.ts'
import { type Counts, type Header, TRANSACTION_SETTINGS, total } from './backup-format.ts'
import { quote, quoteAll, readForeignKeys, readTables, type Table } from './catalog.ts'
import { clearTarget } from './clear-target.ts'
import { explainFailure } from './explain-failure.ts'
import { type Batch, readBackup, verifyBackup } from './read-backup.ts'
import { removeSealedValues } from './sealed-values.ts'

/** Only names from the catalog reach the SQL, and none from the file. */
async function insert(tx: SqlTransaction, tables: Table[], batch: Batch): Promise<void> {
  const table = tables.find(({ name }) => name === batch.table)
  if (!table) throw new Error(`the backup has a table ${batch.table}, which its migrations do not make`)
  const columns = batch.columns.map((name) => {
    const column = table.columns.find((candidate) => candidate.name === name)
    if (!column) throw new Error(`the backup has a column ${table.name}.${name}, which its migrations do not make`)
    return column
  })
  await tx.query(
    `INSERT INTO ${quote(table.name)} (${quoteAll(columns)}) OVERRIDING SYSTEM VALUE
     SELECT ${columns.map(({ type }, index) => `(value ->> ${index})::${type}`)}
     FROM jsonb_array_elements($1::text::jsonb)`,
    [`[${batch.rows}]`],
  )
}

/** Foreign keys are checked once at the end, since no order of tables suits one that refers to itself. */
async function load(tx: SqlTransaction, tables: Table[], file: string): Promise<void> {
  const foreignKeys = await readForeignKeys(tx, tables)
  for (const { drop } of foreignKeys) await tx.exec(drop)
  // The backup also has whatever rows a migration puts in.
  await tx.exec(`TRUNCATE ${quoteAll(tables)}`)
  for await (const part of readBackup(file)) if ('table' in part) await insert(tx, tables, part)
  await tx.exec(`ANALYZE ${quoteAll(tables)}`)
  for (const { add } of foreignKeys) await tx.exec(add)

  for (const table of tables) {
    for (const { name, sequence } of table.columns) {
      if (sequence) await tx.query(`SELECT setval($1::text, max(${quote(name)})) FROM ${quote(table.name)}`, [sequence])
    }
  }
}

/** Loads a backup into an empty database, all or nothing, and migrates it to this release. */
export async function restoreBackup(
  file: string,
  target: DatabaseLocation & { secretKey?: string },
  { withoutSecrets = false } = {},
): Promise<{ header: Header; rows: Counts }> {
  const { header, rows } = await verifyBackup(file)
  const keepsSecrets = total(header.secrets) > 0 && !withoutSecrets
  if (keepsSecrets && !secretKeyFits(header.keyCheck ?? '', target.dataDir, target.secretKey)) {
    const keyFile = secretKeyFile(target.dataDir)
    const remedy = target.secretKey
      ? 'BATON_SECRET_KEY is another key. Set it to the key of the Baton that was backed up'
      : `that key is not in ${keyFile}. Copy there the secret.key of the Baton that was backed up, or set BATON_SECRET_KEY to its key`
    throw new BatonError(
      'secret-key-mismatch',
      `${file} holds values that are encrypted with a secret key, and ${remedy}. If the key is lost, add --without-secrets and enter them again. Nothing was changed.`,
    )
  }

  await inTransaction(target, async (tx) => {
    await tx.exec(TRANSACTION_SETTINGS)
    await clearTarget(tx, target)
    await migrate(tx, header.migrations.toSorted())
    const tables = await readTables(tx, header.migrations)
    await load(tx, tables, file)
    if (!keepsSecrets) {
      await removeSealedValues(tx, tables)
      // Nothing depends on the old key now, so the next start may bring any.
      await tx.query('DELETE FROM "Setting" WHERE key = $1', [KEY_CHECK])
    }
    await migrate(tx)
  }).catch((error) => {
    throw explainFailure(error, target, 'Nothing was restored')
  })
  return { header, rows }
}
