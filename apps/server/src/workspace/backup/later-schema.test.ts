import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, it, vi } from 'vitest'
import { knownMigrations, migrate } from '../../platform/database/migrate.ts'
import { inTransaction } from '../../platform/database/open-database.ts'
import { packageRoot } from '../../platform/package-root.ts'
import { databaseContents, execIn, locationOf } from '../../testing/database-contents.ts'
import { temporaryStorage } from '../../testing/temporary-storage.ts'
import { readBackup } from './read-backup.ts'
import { restoreBackup } from './restore-backup.ts'
import { writeBackup } from './write-backup.ts'

// An installation of its own, to which the test can add the migrations of releases to come.
vi.mock('../../platform/package-root.ts', async (original) => {
  const [fs, os] = [await import('node:fs'), await import('node:os')]
  const { packageRoot: real, VERSION } = await original()
  const packageRoot = fs.mkdtempSync(`${os.tmpdir()}/baton-release-`)
  for (const name of ['package.json', 'prisma'])
    fs.cpSync(`${real}/${name}`, `${packageRoot}/${name}`, { recursive: true })
  fs.symlinkSync(`${real}/node_modules`, `${packageRoot}/node_modules`, 'junction')
  return { packageRoot, VERSION }
})
afterAll(() => rmSync(packageRoot, { recursive: true }))

function addMigration(name, script) {
  mkdirSync(join(packageRoot, 'prisma/migrations', name))
  writeFileSync(join(packageRoot, 'prisma/migrations', name, 'migration.sql'), script)
}

addMigration(
  '9001_parts',
  `CREATE TYPE "Mood" AS ENUM ('calm', 'wild');
   CREATE TABLE "Part" (
     id INT GENERATED ALWAYS AS IDENTITY PRIMARY KEY, next INT REFERENCES "Part", twice INT GENERATED ALWAYS AS (id * 2) STORED,
     bytes BYTEA, big BIGINT, ratio FLOAT8, tags TEXT[], extra JSONB, mood "Mood", at TIMESTAMPTZ, note TEXT);
   CREATE TABLE "Token" (name TEXT PRIMARY KEY, "sealedValue" TEXT NOT NULL);
   INSERT INTO "Part" (note) VALUES ('seeded')`,
)
addMigration('9002_rename', `ALTER TABLE "Part" RENAME COLUMN note TO remark; ALTER TABLE "Part" RENAME TO "Piece"`)

// Making an embedded database takes long on a busy machine.
vi.setConfig({ testTimeout: 300_000 })

it.skipIf(!process.env.TEST_DATABASE_URL).each([
  ['embedded', 'postgres'],
  ['postgres', 'embedded'],
])('carries tables that it has never seen, from an older database on %s to a later one on %s', async (from, to) => {
  const source = await temporaryStorage(from)
  await inTransaction(locationOf(source), (tx) => migrate(tx, knownMigrations().slice(0, -1)))
  await execIn(
    source,
    `INSERT INTO "Part" (next, bytes, big, ratio, tags, extra, mood, at, note)
       SELECT 2501, decode(repeat('00ff5c', CASE WHEN n <= 6 THEN 200000 ELSE 1 END), 'hex'), 9007199254740993, 0.1::float8 + 0.2,
         ARRAY['a,"b', NULL], CASE WHEN n % 2 = 0 THEN 'null'::jsonb END, 'wild', '2026-01-02 03:04:05.678901+09', E'\\n\\\\ NULL'
       FROM generate_series(1, 2500) n;
       INSERT INTO "Token" VALUES ('crm', 'encrypted')`,
  )
  const file = join(source.dataDir, 'older.backup')
  const { header } = await writeBackup(file, locationOf(source))
  expect([header.migrations.at(-1), header.secrets]).toEqual(['9001_parts', { Token: 1 }])
  for await (const { rows = [] } of readBackup(file)) expect(rows.join().length).toBeLessThan(4_000_000)

  const target = await temporaryStorage(to)
  await inTransaction(locationOf(target), (tx) => migrate(tx).then(() => tx.exec('DELETE FROM "Piece"')))
  await restoreBackup(file, locationOf(target), { withoutSecrets: true })
  await execIn(source, `INSERT INTO "Part" (note) VALUES ('next')`)
  await execIn(target, `INSERT INTO "Piece" (remark) VALUES ('next')`)
  const [before, after] = [await databaseContents(source), await databaseContents(target)]
  expect([after['"Piece"'].length, after['"Token"']]).toEqual([2502, []])
  expect(after['"Piece"']).toEqual(before['"Part"'])
})
