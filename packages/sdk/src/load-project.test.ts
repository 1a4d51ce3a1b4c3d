import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { readProjectFile } from '@baton/adapters'
import { zipProject } from '@baton/spec'
import { expect, it, onTestFinished } from 'vitest'
import { agent, loadProject } from '../../../scripts/sdk-entry.ts'

const HELPDESK = fileURLToPath(new URL('../../../examples/helpdesk.yaml', import.meta.url))

it('opens a zip, and searches its knowledge files', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'baton-sdk-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const { project, files } = await readProjectFile(HELPDESK)
  const document = { path: 'helpdesk.yaml', text: readFileSync(HELPDESK, 'utf8') }
  const zip = await zipProject(project, document, async ({ sha256 }) => files.get(sha256))
  const file = pathToFileURL(join(folder, 'help desk.zip'))
  writeFileSync(file, new Uint8Array(await zip.arrayBuffer()))

  const loaded = await loadProject(file, { dryRun: true })
  onTestFinished(loaded.close)
  const run = await loaded.run('I forgot my password.')
  const search = run.trace().find(({ name }) => name === 'searchHelpArticles')
  expect(search.output.passages[0].file).toBe('accounts.md')
})

it('says how a missing secret is given in code', async () => {
  const connections = {
    shop: {
      kind: 'http',
      url: 'http://127.0.0.1',
      auth: { kind: 'bearer', token: { secret: 'KEY' } },
      operations: { find: {} },
    },
  }
  const tools = { find: { kind: 'connection', connection: 'shop', operation: 'find' } }
  const desk = agent({ name: 'desk', connections, tools, before: [{ tool: 'find' }] })
  await expect(desk.run('Hi', { dryRun: true })).rejects.toThrow('Give it in the options, as { secrets: { KEY } }')
})
