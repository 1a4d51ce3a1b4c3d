import { migrationScript, type SqlTransaction } from '../../platform/database/migrate.ts'

export interface Column {
  name: string
  /** As SQL spells it. */
  type: string
  nullable: boolean
  /** The sequence that numbers it. */
  sequence: string | null
}

export interface Table {
  name: string
  /** Without the generated ones. */
  columns: Column[]
}

export const quote = (name: string): string => `"${name.replaceAll('"', '""')}"`

export const quoteAll = (named: { name: string }[]): string => named.map(({ name }) => quote(name)).join(', ')

export const select = async <Row>(tx: SqlTransaction, sql: string, values?: unknown[]): Promise<Row[]> =>
  (await tx.query(sql, values)).rows as Row[]

/** The names that these migrations give to tables and types. Whatever else is in the schema is not Baton's. */
function namesGivenBy(migrations: string[]): string[] {
  const naming = /\b(?:CREATE\s+(?:TABLE|TYPE)(?:\s+IF\s+NOT\s+EXISTS)?|RENAME\s+TO)\s+"?(\w+)/gi
  return migrations.flatMap((name) => [...migrationScript(name).matchAll(naming)].flatMap((match) => match[1] ?? []))
}

/** Baton's tables, in a database that has these migrations. */
export const readTables = (tx: SqlTransaction, migrations: string[]): Promise<Table[]> =>
  select(
    tx,
    `SELECT relname AS name, json_agg(json_build_object(
       'name', attname,
       'type', format_type(atttypid, atttypmod),
       'nullable', NOT attnotnull,
       'sequence', pg_get_serial_sequence(attrelid::regclass::text, attname)
     ) ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relkind = 'r' AND relname = ANY($1::text[]) AND pg_table_is_visible(pg_class.oid)
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
    [namesGivenBy(migrations)],
  )

export const readEnums = (tx: SqlTransaction, migrations: string[]): Promise<{ name: string }[]> =>
  select(
    tx,
    `SELECT typname AS name FROM pg_type WHERE typtype = 'e' AND typname = ANY($1::text[]) AND pg_type_is_visible(oid)`,
    [namesGivenBy(migrations)],
  )

/** For each foreign key of these tables, the statements that take it away and put it back. */
export const readForeignKeys = (tx: SqlTransaction, tables: Table[]): Promise<{ drop: string; add: string }[]> =>
  select(
    tx,
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::text[]::regclass[])`,
    [tables.map(({ name }) => quote(name))],
  )
