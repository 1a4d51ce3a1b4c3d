/**
 * For each number of dimensions, a table holds a copy of the vectors under an HNSW index. No migration makes it and no
 * backup has it: it is created empty and filled a few rows at a time, so nothing ever waits for an index to be built.
 */
export const graphTable = (dimensions: number): string => `"VectorGraph${dimensions}"`

export const GRAPH_TABLES = `
  SELECT substring(relname from 12)::int AS dimensions FROM pg_class
  WHERE relkind = 'r' AND relname ~ '^VectorGraph[0-9]+$' AND pg_table_is_visible(oid)`

/** pgvector indexes no more than 2,000 numbers, and well before that a comparison is slow and a row fills a page. */
const MAX_WHOLE_DIMENSIONS = 1_024

/** How a graph holds a vector. Of a long one it has only the signs, so more candidates are compared exactly. */
export function graphForm(dimensions: number) {
  if (dimensions <= MAX_WHOLE_DIMENSIONS) {
    const pointOf = (array: string) => `${array}::vector`
    return { type: `vector(${dimensions})`, operators: 'vector_ip_ops', distance: '<#>', pointOf, candidates: 100 }
  }
  const pointOf = (array: string) => `binary_quantize(${array}::vector)`
  return { type: `bit(${dimensions})`, operators: 'bit_hamming_ops', distance: '<~>', pointOf, candidates: 300 }
}

/**
 * Vacuuming an HNSW index can take as long as building it, and the embedded database would hold up the server for all
 * of that. There, `serial` tells how much of a graph is dead, so that it can be made anew instead.
 */
export function createGraph(dimensions: number, isEmbedded: boolean): string {
  const { type, operators } = graphForm(dimensions)
  const table = graphTable(dimensions)
  return `DO $$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('${table}'));
    IF to_regclass('${table}') IS NOT NULL THEN RETURN; END IF;
    CREATE TABLE ${table} (
      "ingestionId" int REFERENCES "Ingestion" ON DELETE CASCADE,
      number int,
      serial bigserial,
      point ${type} NOT NULL,
      PRIMARY KEY ("ingestionId", number)
    ) WITH (vacuum_index_cleanup = ${isEmbedded ? 'off' : 'auto'});
    ALTER TABLE ${table} ALTER point SET STORAGE PLAIN;
    CREATE INDEX ON ${table} USING hnsw (point ${operators});
  END $$`
}
