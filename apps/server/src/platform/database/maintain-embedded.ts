import { breathe } from './database.ts'
import type { EmbeddedPostgres } from './embedded-postgres.ts'

/** The server waits for a checkpoint, which takes as long as there is to write. So each has little. */
const CHECKPOINT_AFTER_BYTES = 16 * 1024 ** 2

const LOG_SINCE_CHECKPOINT = `
  SELECT (pg_current_wal_insert_lsn() - redo_lsn)::float8 AS bytes FROM pg_control_checkpoint()`

// Like autovacuum's rules, with a ceiling, so that a large table has no more changed pages to visit than a small one.
// Vacuuming after inserts marks their pages as clean, which spares the first vacuum after a deletion from reading them all.
// The tables that hold long values (TOAST) are listed on their own, and cannot be analyzed.
const DUE_STATEMENTS = `
  WITH tables AS (
    SELECT oid, relkind, greatest(reltuples, 0) AS size FROM pg_class WHERE relkind IN ('r', 't')
  )
  SELECT format('VACUUM (PROCESS_TOAST false) %s', oid::regclass) AS statement FROM tables
  WHERE pg_stat_get_dead_tuples(oid) > least(500 + size / 10, 20000) OR pg_stat_get_ins_since_vacuum(oid) > 20000
  UNION ALL
  SELECT format('ANALYZE %s', oid::regclass) FROM tables
  WHERE relkind = 'r' AND oid <> 'pg_statistic'::regclass AND pg_stat_get_mod_since_analyze(oid) > 500 + size / 10`

async function checkpointIfDue(postgres: EmbeddedPostgres): Promise<void> {
  const { rows } = await postgres.query<{ bytes: number }>(LOG_SINCE_CHECKPOINT)
  if (rows.some(({ bytes }) => bytes > CHECKPOINT_AFTER_BYTES)) await postgres.exec('CHECKPOINT')
}

/** Does what is due of the work of Postgres's checkpointer and autovacuum, which PGlite lacks, one table at a time. */
export async function maintainEmbedded(postgres: EmbeddedPostgres, signal?: AbortSignal): Promise<void> {
  // Postgres holds back its counts of changed rows for a while.
  await postgres.exec('SELECT pg_stat_force_next_flush()')
  await checkpointIfDue(postgres)
  const { rows } = await postgres.query<{ statement: string }>(DUE_STATEMENTS)
  for (const { statement } of rows) {
    await breathe()
    if (signal?.aborted) return
    await postgres.exec(statement)
    await breathe()
    await checkpointIfDue(postgres)
  }
}
