import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { packageRoot } from '../../platform/package-root.ts'
import { VERSION } from '../../platform/version.ts'
import { locationOf } from '../../testing/database-contents.ts'
import { readSampleData, SAMPLE_SECRET_KEY, sampleScript } from '../../testing/sample-data.ts'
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
  it.each(releases)('opens the data of %s, and goes on with its chat and its waiting run', async (release) => {
    const then = JSON.parse(readFileSync(join(FOLDER, `${release}.json`), 'utf8'))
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

    expect(await baton.decide(runs.at(-1).approvals[0].id)).toMatchObject({
      status: 'completed',
      output: expect.stringContaining('SELECT 1'),
    })
    expect(baton.requestsOf('Python Expert')).toEqual([])

    await baton.run(names[0], 'Thanks', { draft: false, conversationId: runs[0].conversationId })
    expect(baton.requestsOf(ORCHESTRATOR)[0].body.messages[1].content).toContain('My boots are too small.')
  })
})
