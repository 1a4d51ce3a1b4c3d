import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { listen, startScriptedModelServer } from '@baton/adapters/testing'
import { afterAll, expect, it } from 'vitest'
import { attentiveDesk, reworded } from '../../analysis/experiments/testing/attentive-desk.ts'
import { examplePath } from '../../testing/api-client.ts'
import { runBaton } from '../../testing/baton-process.ts'
import { SHIPPING } from '../../testing/scripts.ts'

const folder = mkdtempSync(join(tmpdir(), 'baton-compare-'))
const model = await startScriptedModelServer(attentiveDesk)
afterAll(() => model.close().then(() => rmSync(folder, { recursive: true })))

const desk = examplePath('support-desk')
const changed = join(folder, 'changed.json')
writeFileSync(changed, JSON.stringify(reworded(SHIPPING)))

async function baton(args, url = model.url) {
  model.requests.length = 0
  const ran = await runBaton(args, { env: { OPENAI_BASE_URL: url, BATON_MODEL: 'scripted' } })
  return { ...ran, requests: model.requests.length }
}

const compare = (...args) => baton(['compare', ...args])

it("names what regressed, and with the steps of the old version's tests makes at most half the calls", async () => {
  const afresh = await compare(desk, changed, '--json')
  const found = { variants: [{ passRate: 1 }, { passRate: 2 / 3 }], improved: [], regressed: ['quotesTheExpressPrice'] }
  expect([afresh.status, afresh.requests, JSON.parse(afresh.stdout)]).toMatchObject([1, 20, found])

  const steps = ['--steps', join(folder, 'kept', 'steps.json')]
  expect(await baton(['test', desk, ...steps])).toMatchObject({ status: 0, requests: 10 })
  const reusing = await compare(desk, changed, ...steps)
  expect([reusing.status, reusing.requests]).toEqual([1, 6])
  expect(reusing.stdout).toMatch(
    /regressed {2}quotesTheExpressPrice.*\$19\.99.*\(8 reused\).*\(4 reused\).*Within noise.*6 made, 14 reused/s,
  )

  // Another server may have another model under that name. This one has none, and so nothing is compared.
  const refusing = await listen((_, response) => response.writeHead(401).end())
  const elsewhere = await baton(['compare', desk, desk, ...steps], `${refusing.origin}/v1`).finally(refusing.close)
  expect(elsewhere).toMatchObject({ status: 1, stderr: expect.stringContaining('nothing was compared') })
})

it('compares two models on a file of cases', async () => {
  const cases = join(folder, 'cases.csv')
  writeFileSync(cases, 'name,message,contains\n"Price, express",What does shipping cost?,$14.99\n')
  const { status, stdout } = await compare(
    desk,
    '--model-b',
    'small',
    '--agent',
    'shippingInfoAgent',
    '--cases',
    cases,
    '--reuse',
    '--json',
  )
  expect([status, JSON.parse(stdout).tests]).toMatchObject([0, [{ name: 'Price, express', scores: [1, 1] }]])
  expect(model.requests.map(({ body }) => body.model)).toEqual(['scripted', 'scripted', 'scripted', 'small'])
})

it('names the columns of a cases file that has none for the message', async () => {
  const cases = join(folder, 'own.csv')
  writeFileSync(cases, 'Ticket,Question\n7,Where is it?\n')
  const stderr = expect.stringContaining('no column named "message", only "Ticket", "Question"')
  expect(await compare(desk, desk, '--cases', cases)).toMatchObject({ status: 2, stderr })
})

it('fails, and blames no side, if the judge cannot be reached', async () => {
  const noJudge = await startScriptedModelServer((request) =>
    request.system.includes('Test Judge') ? { status: 401 } : attentiveDesk(request),
  )
  const { status, stdout, stderr } = await baton(['compare', desk, desk], noJudge.url).finally(noJudge.close)
  expect([status, stderr]).toEqual([1, expect.stringMatching(/2 of 3 tests\. The judge gave no verdict/)])
  expect(stdout).toMatch(/left out.*100% passed.*100% passed.*No difference/s)
  expect(stdout).not.toMatch(/Time: [−+×]/)
})

it('does not overwrite another file with steps', async () => {
  const before = readFileSync(changed, 'utf8')
  expect(await compare(desk, changed, '--steps', changed)).toMatchObject({ status: 2, requests: 0 })
  expect(readFileSync(changed, 'utf8')).toBe(before)
})
