import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startScriptedModelServer } from '@baton/adapters/testing'
import { SaxesParser } from 'saxes'
import { afterAll, expect, it, onTestFinished } from 'vitest'
import { refundScript, refundShop } from '../../analysis/tests/testing/refund-shop.ts'
import { hashOf } from '../../testing/attachments.ts'
import { runBaton } from '../../testing/baton-process.ts'

const folder = mkdtempSync(join(tmpdir(), 'baton-test-'))
const file = join(folder, 'shop.json')
const junit = join(folder, 'reports', 'junit.xml')
afterAll(() => rmSync(folder, { recursive: true }))

async function batonTest(tests, args, script) {
  writeFileSync(file, JSON.stringify(refundShop(tests)))
  const model = script && (await startScriptedModelServer(script))
  onTestFinished(() => model?.close())
  return runBaton(['test', file, ...args], { env: model && { OPENAI_BASE_URL: model.url } })
}

/** The report's elements. The parser throws unless it is well-formed. */
function readJunit() {
  const elements = []
  const parser = new SaxesParser()
  parser.on('opentag', ({ name, attributes }) => elements.push({ tag: name, ...attributes }))
  parser.write(readFileSync(junit, 'utf8')).close()
  return elements
}

it('reports a pass rate, exits with 1, and writes valid XML whatever the text', async () => {
  const odd = ']]> <a b="c"> &amp; &nbsp; \0 \x1b[2J \uD800 \uFFFF 👩🏽‍🚀'
  let calls = 0
  const tests = { flaky: { turns: [{ message: 'Hi', expect: { neverContains: [odd] } }] } }
  const script = () => (calls++ === 0 ? odd : 'Hello')
  const { status, stdout } = await batonTest(tests, ['--repeat', '4', '--junit', junit], script)
  expect([status, stdout]).toEqual([1, expect.stringContaining('failed      flaky (3 of 4 passed)')])
  expect(stdout).toContain('How often all of k tries pass: pass^1 75%, pass^2 50%, pass^4 0%')
  expect(stdout).not.toContain('\x1b')
  expect(readJunit().slice(1)).toMatchObject([
    { tag: 'testsuite', tests: '1', failures: '1' },
    { tag: 'testcase', name: 'flaky', classname: 'shop' },
    {
      tag: 'failure',
      message: expect.stringMatching(/^1 of 4 attempts failed.*\]\]> <a b="c"> &amp; &nbsp; .*👩🏽‍🚀/u),
    },
  ])
})

it('exits with 0 on Dry run, where a judged test is skipped and not passed', async () => {
  const tests = {
    plain: { turns: [{ message: 'Hi' }] },
    judged: { turns: [{ message: 'Hi', expect: { judge: 'Kind' } }] },
  }
  const { status, stdout, stderr } = await batonTest(tests, ['--json', '--junit', junit])
  expect([status, stderr]).toEqual([0, expect.stringContaining('Simulated by Dry run')])
  expect(JSON.parse(stdout).summary).toEqual({ passed: 1, failed: 0, 'not-judged': 1, pending: 0 })
  expect(JSON.parse(stdout).passAll).toEqual([{ k: 1, rate: 1 }])
  expect(
    readJunit()
      .map(({ tag }) => tag)
      .slice(2),
  ).toEqual(['testcase', 'testcase', 'skipped'])
})

const asks = { asks: { turns: [{ message: 'Refund 500' }] } }

it.each([
  [3, 'refund asks for approval', asks, []],
  [1, 'has no tests', undefined, []],
  [2, '--repeat takes a whole number', asks, ['--repeat', '0']],
  [2, 'Did you mean "asks"?', asks, ['--only', 'ask']],
  [2, 'would overwrite', asks, ['--junit', file]],
  [2, 'there is no such file', asks, ['--cases', join(folder, 'none.csv')]],
])('exits with %i and says "%s"', async (expected, text, tests, args) => {
  const { status, stdout, stderr } = await batonTest(tests, args, refundScript())
  expect([status, stdout + stderr]).toEqual([expected, expect.stringContaining(text)])
})

it('attaches the files that lie beside the project, and tells the judge of them', async () => {
  mkdirSync(join(folder, 'shop/tests.reads/1'), { recursive: true })
  writeFileSync(join(folder, 'shop/tests.reads/1/order.json'), '{"order":20817}')
  const attachments = { 'order.json': { sha256: hashOf('{"order":20817}') } }
  const expectations = { contains: ['20817'], files: ['*.xlsx'], judge: 'It is polite.' }
  const heard = []
  const script = ({ body }) => heard[heard.push(JSON.stringify(body.messages.slice(1))) - 1]
  const { stdout } = await batonTest(
    { reads: { turns: [{ message: '', attachments, expect: expectations }] } },
    ['--json'],
    script,
  )
  expect(JSON.parse(stdout).tests[0].attempts[0].turns[0].checks.slice(0, 2)).toMatchObject([
    { kind: 'contains', outcome: 'passed' },
    { kind: 'files', outcome: 'failed', actual: 'No file was made.' },
  ])
  expect(heard[1]).toMatch(/attachments[^\]]*order\.json[^\]]*application\/json/)
})

it('runs a cases file under the names that it gives, and pays nothing unless told to', async () => {
  const cases = join(folder, 'cases.csv')
  writeFileSync(cases, 'Name,Message,Calls,Contains\n"Refund, late",Refund 500,refund,Done.\n12,Refund 5,,PAID\n')
  const outcomes = async (...args) => {
    const { stdout } = await batonTest(asks, ['--cases', cases, '--json', ...args], refundScript())
    return JSON.parse(stdout).tests.map(({ name, outcome }) => `${name} ${outcome}`)
  }
  expect(await outcomes()).toEqual(['Refund, late passed', '12 failed'])
  expect(await outcomes('--side-effects', '--only', '12')).toEqual(['12 passed'])

  writeFileSync(cases, 'message,calls\nHi,refnd\n,refund\n')
  const { status, stderr } = await batonTest(asks, ['--cases', cases])
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/Row 2: .*Did you mean "refund".*\s+Row 3: It has no message/),
  ])
})
