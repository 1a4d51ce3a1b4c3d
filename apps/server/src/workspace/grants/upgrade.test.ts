import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pinnedFiles } from '@baton/spec'
import { expect, it, vi } from 'vitest'
import { knownMigrations, migrate } from '../../platform/database/migrate.ts'
import { inTransaction } from '../../platform/database/open-database.ts'
import { packageRoot } from '../../platform/package-root.ts'
import { KEY_CHECK } from '../../platform/secret-box/open-secret-box.ts'
import { AccountsServer } from '../../testing/accounts.ts'
import { locationOf } from '../../testing/database-contents.ts'
import { storeFiles } from '../../testing/knowledge-client.ts'
import { SAMPLE_SECRET_KEY } from '../../testing/sample-data.ts'
import { temporaryServerStorage, temporaryStorage } from '../../testing/temporary-storage.ts'
import { onEachDatabase, startOnStorage } from '../../testing/test-server.ts'
import { verifyBackup } from '../backup/read-backup.ts'
import { restoreBackup } from '../backup/restore-backup.ts'
import { writeBackup } from '../backup/write-backup.ts'

// Making an embedded database takes long on a busy machine.
vi.setConfig({ testTimeout: 300_000 })

const FIXTURE = join(packageRoot, 'apps/server/fixtures/0.1.0.backup')
const HASH = 'a'.repeat(64)
const withHeader = (secret) => ({
  agents: { a: { tools: { t: { kind: 'mcp', url: 'https://example.com', headers: { key: { secret } } } } } },
})
const withCode = (code) => ({ functions: { f: { code, hosts: ['example.com'] } } })
const withFile = (sha256) => ({ knowledge: { notes: { files: { 'a.md': { sha256 } } } } })

const grantsIn = (storage) =>
  inTransaction(locationOf(storage), async (tx) => {
    const { rows } = await tx.query(`
      SELECT p.name || ' ' || g.name AS "grant" FROM "Project" p
      JOIN (SELECT "projectId", name FROM "SecretGrant" UNION SELECT "projectId", sha256 FROM "FileGrant") g ON g."projectId" = p.id`)
    return rows.map(({ grant }) => grant).sort()
  })

onEachDatabase((kind) => {
  it("gives each project what it used, in a database of 0.1.0 and in that database's backup", async () => {
    const storage = await temporaryStorage(kind)
    const { keyCheck } = (await verifyBackup(FIXTURE)).header
    const projects = {
      draft: { draft: { ...withHeader('CRM'), ...withFile(HASH), description: '\0' } },
      version: { version: { ...withHeader('OLD'), ...withFile(HASH) } },
      code: {
        draft: withCode(`const key = "CRM", \\ other = 'OLD'; fetch(url, { headers: { a: { secret: \`TICK\` } } })`),
      },
      // It names them only in prose, in a draft that it once ran, and where nothing is stored.
      bystander: {
        draft: {
          description: `{"secret":"CRM"} 'OLD' "code":"'TICK'"`,
          ...withHeader('NONE'),
          ...withFile('b'.repeat(64)),
        },
        tried: withHeader('CRM'),
      },
    }
    await inTransaction(locationOf(storage), async (tx) => {
      await migrate(tx, knownMigrations().slice(0, 14))
      for (const name of ['CRM', 'OLD', 'TICK', 'IDLE'])
        await tx.query(
          `INSERT INTO "Secret" (name, "hostsJson", "sealedValue", "updatedAt") VALUES ($1, '[]', 'x', now())`,
          [name],
        )
      await tx.query(`INSERT INTO "StoredFile" (sha256, size, complete, "usedAt") VALUES ($1, 0, true, now())`, [HASH])
      for (const [name, { draft = {}, version, tried }] of Object.entries(projects)) {
        await tx.query(
          `INSERT INTO "Project" (id, name, "draftJson", "draftHash", "summaryJson", revision, "updatedAt") VALUES ($1, $1, $2, '', '{}', 1, now())`,
          [name, JSON.stringify(draft)],
        )
        await tx.query(`INSERT INTO "Snapshot" ("projectId", hash, "documentJson") VALUES ($1, 'h', $2)`, [
          name,
          JSON.stringify(version ?? tried ?? {}),
        ])
        if (version)
          await tx.query(`INSERT INTO "Version" ("projectId", number, "snapshotHash") VALUES ($1, 1, 'h')`, [name])
      }
      await tx.query(`INSERT INTO "Setting" (key, value) VALUES ($1, $2)`, [KEY_CHECK, keyCheck])
    })
    const file = join(storage.dataDir, 'old.backup')
    await writeBackup(file, locationOf(storage))
    const restored = await temporaryStorage(kind)
    await restoreBackup(file, { ...locationOf(restored), secretKey: SAMPLE_SECRET_KEY })
    await inTransaction(locationOf(storage), migrate)

    const expected = [
      'code CRM',
      'code OLD',
      'code TICK',
      'draft CRM',
      `draft ${HASH}`,
      'version OLD',
      `version ${HASH}`,
    ]
    expect([await grantsIn(storage), await grantsIn(restored)]).toEqual([expected, expected])
  })
})

it("gives the file of 0.1.0's fixture to the project that pins it, and its unused secret to none", async () => {
  const storage = await temporaryStorage('embedded')
  await restoreBackup(FIXTURE, { ...locationOf(storage), secretKey: SAMPLE_SECRET_KEY })
  const { document } = JSON.parse(readFileSync(FIXTURE.replace('.backup', '.json'), 'utf8')).projects[1]
  expect(await grantsIn(storage)).toEqual([`${document.name} ${pinnedFiles(document)[0].sha256}`])
})

it('keeps what projects used in local mode when accounts are turned on, and gives nothing by name after that', async () => {
  const storage = await temporaryServerStorage('embedded')
  const local = await startOnStorage(storage, () => 'OK')
  const files = await storeFiles(local, { 'a.md': 'Hello' })
  const name = await local.createProject({
    ...withHeader('CRM'),
    ...withCode(`const key = 'CODE'`),
    knowledge: { notes: { files } },
  })
  for (const name of ['CRM', 'CODE', 'IDLE'])
    await local.trpc.secrets.set.mutate({ name, value: 'long enough', hosts: ['example.com'] })
  await local.stop()

  const baton = Object.assign(new AccountsServer(''), { storage, model: local.model })
  try {
    await baton.start()
    await baton.createProject(withHeader('IDLE'))
    await baton.stop()
    await baton.start()
  } finally {
    await baton.stop()
  }
  expect(await grantsIn(storage)).toEqual([`${name} CODE`, `${name} CRM`, `${name} ${files['a.md'].sha256}`].sort())
})
