import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { listen } from '@baton/adapters/testing'
import { expect, it, onTestFinished, vi } from 'vitest'
import { inTransaction } from '../../platform/database/open-database.ts'
import { packageRoot, VERSION } from '../../platform/package-root.ts'
import { locationOf } from '../../testing/database-contents.ts'
import { ingested } from '../../testing/knowledge-client.ts'
import { readSampleData, SAMPLE_SECRET_KEY, sampleScript } from '../../testing/sample-data.ts'
import { readSampleShop } from '../../testing/sample-shop.ts'
import { ORCHESTRATOR } from '../../testing/scripts.ts'
import { temporaryStorage } from '../../testing/temporary-storage.ts'
import { onEachDatabase, startOnStorage } from '../../testing/test-server.ts'
import { restoreBackup } from './restore-backup.ts'

// Making an embedded database takes long on a busy machine.
vi.setConfig({ testTimeout: 300_000 })

const FOLDER = join(packageRoot, 'apps/server/fixtures')
const releases = readdirSync(FOLDER).flatMap((name) => /^(.+)\.backup$/.exec(name)?.[1] ?? [])

it('has a fixture of this release, which `npm run fixture` makes', () => expect(releases).toContain(VERSION))

onEachDatabase((kind) => {
  it('goes on with the runs, replies and ingestions that 0.1.0 left when it was killed', async () => {
    const sent = []
    const telegram = await listen(async (request, response) => {
      const body = await json(request)
      if (request.url.endsWith('/sendMessage')) sent.push(body.text)
      // The poll for updates is left waiting.
      if (!request.url.endsWith('/getUpdates')) response.end('{"ok":true,"result":{}}')
    })
    onTestFinished(telegram.close)
    const storage = await temporaryStorage(kind)
    await restoreBackup(join(FOLDER, 'unfinished/0.1.0.backup'), {
      ...locationOf(storage),
      secretKey: SAMPLE_SECRET_KEY,
    })
    await inTransaction(locationOf(storage), (tx) =>
      tx.query(`UPDATE "Snapshot" SET "documentJson" = regexp_replace("documentJson", 'http://127[^"]*', $1)`, [
        telegram.origin,
      ]),
    )
    const said = ({ body }) => body.messages.flatMap(({ role, content }) => (role === 'user' ? content : [])).join(' ')
    const baton = await startOnStorage(storage, said, { BATON_SECRET_KEY: SAMPLE_SECRET_KEY })

    await expect.poll(() => sent.toSorted(), { timeout: 60_000 }).toEqual(['At work', 'Stored answer'])
    const { id: projectId } = await baton.trpc.projects.get.query({ name: 'shop' })
    const second = (await baton.trpc.runs.list.query({ projectId })).runs.find(({ message }) => message === 'Second')
    expect((await baton.ended(second.id)).output).toBe('First Second')
    const found = await baton.trpc.transcripts.list.query({ projectId, search: 'work' })
    expect(found.conversations).toMatchObject([{ customer: { profile: { kind: 'channel', isVerified: true } } }])
    const notes = await baton.trpc.projects.get.query({ name: 'notes' })
    expect(await ingested(baton, { ...notes.document.knowledge.notes, projectId: notes.id })).toMatchObject([
      { state: 'ready' },
    ])
  })

  it.each(releases)('opens the data of %s, and goes on with its chat and its waiting run', async (release) => {
    const { shop, ...then } = JSON.parse(readFileSync(join(FOLDER, `${release}.json`), 'utf8'))
    const storage = await temporaryStorage(kind)
    await restoreBackup(join(FOLDER, `${release}.backup`), { ...locationOf(storage), secretKey: SAMPLE_SECRET_KEY })
    const baton = await startOnStorage(storage, sampleScript, { BATON_SECRET_KEY: SAMPLE_SECRET_KEY })

    const names = then.projects.map(({ document }) => document.name)
    const runs = then.runs.map(({ run }) => run)
    // A later release may say more, but nothing else.
    expect(
      await readSampleData(
        baton,
        names,
        runs.map(({ id }) => id),
      ),
    ).toMatchObject(then)
    if (shop) expect(await readSampleShop(baton, shop.names)).toMatchObject(shop)

    expect(await baton.decide(runs.at(-1).approvals[0].id)).toMatchObject({
      status: 'completed',
      output: expect.stringContaining('SELECT 1'),
    })
    expect(baton.requestsOf('Python Expert')).toEqual([])

    await baton.run(names[0], 'Thanks', { draft: false, conversationId: runs[0].conversationId })
    expect(baton.requestsOf(ORCHESTRATOR)[0].body.messages[1].content).toContain('My boots are too small.')
  })
})
