import type { SqlTransaction } from '../../platform/database/migrate.ts'
import type { Counts } from './backup-format.ts'
import { type Column, quote, select, type Table } from './catalog.ts'

// Encrypted values are found by name. A column `sealed…` holds one, or, if it is a boolean, marks a row that is one.

const sealedColumns = (tables: Table[]) =>
  tables.flatMap(({ name: table, columns }) =>
    columns.filter(({ name }) => name.startsWith('sealed')).map((column) => ({ table, column })),
  )

const isSealed = ({ name, type }: Column) => `${quote(name)} ${type === 'boolean' ? 'IS TRUE' : 'IS NOT NULL'}`

/** Names only the tables that have any. */
export async function countSealedValues(tx: SqlTransaction, tables: Table[]): Promise<Counts> {
  const counts: Counts = {}
  for (const { table, column } of sealedColumns(tables)) {
    const sql = `SELECT count(*)::int AS count FROM ${quote(table)} WHERE ${isSealed(column)}`
    const [row] = await select<{ count: number }>(tx, sql)
    if (row?.count) counts[table] = (counts[table] ?? 0) + row.count
  }
  return counts
}

/** A row stays if it can do without the value, as a provider can without its key. */
export async function removeSealedValues(tx: SqlTransaction, tables: Table[]): Promise<void> {
  for (const { table, column } of sealedColumns(tables)) {
    const removal =
      column.nullable && column.type !== 'boolean'
        ? `UPDATE ${quote(table)} SET ${quote(column.name)} = NULL`
        : `DELETE FROM ${quote(table)}`
    await tx.exec(`${removal} WHERE ${isSealed(column)}`)
  }
}
