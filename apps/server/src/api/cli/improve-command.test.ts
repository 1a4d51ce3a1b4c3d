import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startScriptedModelServer } from '@baton/adapters/testing'
import { exportProject } from '@baton/spec'
import { afterAll, expect, it, onTestFinished } from 'vitest'
import { FAULTS, wordingScript, wordingShop } from '../../analysis/experiments/testing/wording-shop.ts'
import { runBaton } from '../../testing/baton-process.ts'

const folder = mkdtempSync(join(tmpdir(), 'baton-improve-'))
const at = (name: string) => join(folder, name)
afterAll(() => rmSync(folder, { recursive: true }))

const text = `# Our desk\n${exportProject({ ...wordingShop(FAULTS.vague), tests: undefined }, 'yaml')}`
writeFileSync(at('shop.yaml'), text)
writeFileSync(
  at('cases.csv'),
  `message,calls\n${[...'abcde'].map((row) => `Where is parcel ${row}?,askShipping\n`).join('')}`,
)
const args = ['improve', at('shop.yaml'), '--cases', at('cases.csv'), '--budget', '100']

it('writes the file with its comments and without the cases, and pays nothing twice for a saved search', async () => {
  const model = await startScriptedModelServer(wordingScript())
  onTestFinished(model.close)
  const run = (out: string, ...more: string[]) =>
    runBaton([...args, '--state', at('state.json'), '--out', at(out), ...more], { env: { OPENAI_BASE_URL: model.url } })

  const { status, stdout, stderr } = await run('better.yaml')
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining('2 of 2 held-out cases pass with the change, and 0 without'),
  ])
  expect(stderr).toMatch(/\[\d+\/100 calls\] 1\. Description of Ask shipping: kept\./)
  expect(readFileSync(at('better.yaml'), 'utf8')).toBe(text.replace('logistics.', 'logistics. Call it about a parcel.'))
  expect(statSync(at('state.json')).mode & 0o777).toBe(0o600)

  const spent = model.requests.length
  expect(JSON.parse((await run('again.json', '--json')).stdout)).toMatchObject({ spent, result: { isOffered: true } })
  expect(model.requests).toHaveLength(spent)
  expect(JSON.parse(readFileSync(at('again.json'), 'utf8')).agents.desk.tools.askShipping.description).toContain(
    'parcel',
  )
})

it('needs a real model, and writes nothing without one', async () => {
  const { status, stderr } = await runBaton([...args, '--out', at('none.yaml')])
  expect([status, stderr, existsSync(at('none.yaml'))]).toEqual([
    1,
    expect.stringContaining('needs a real model'),
    false,
  ])
})
