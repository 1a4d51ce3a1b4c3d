import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { japanesePdf, samplePdf } from '../testing/sample-documents.ts'

const script = fileURLToPath(new URL('../../../../dist/server/reader-process.js', import.meta.url))

it.each([
  ['character maps', 'pdf', () => japanesePdf('返品'), '返品'],
  ['word list', 'pdf', () => samplePdf('third-\nparty reim-\nbursement'), 'third-party\\nreimbursement'],
  ['encodings', 'html', () => Buffer.from('<meta charset="windows-1252">Caf\xe9 \x80', 'latin1'), 'Café €'],
])('has its %s in the build', async (_, format, make, text) => {
  const request = JSON.stringify({ wanted: 'text', format })
  expect(spawnSync(process.execPath, [script, request], { input: await make(), encoding: 'utf8' }).stdout).toContain(
    text,
  )
})
