import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startScriptedModelServer } from '@baton/adapters/testing'
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { ApiClient, example, examplePath } from '../../testing/api-client.ts'
import { runBaton, serveBaton } from '../../testing/baton-process.ts'
import { calling, engineering, hang, ORCHESTRATOR, SHIPPING, supportDesk } from '../../testing/scripts.ts'
import { temporaryServerStorage } from '../../testing/temporary-storage.ts'
import { onEachDatabase } from '../../testing/test-server.ts'
import { createServerStorage } from '../../testing/test-storage.ts'

const folder = mkdtempSync(join(tmpdir(), 'baton-cli-'))
afterAll(() => rmSync(folder, { recursive: true }))

function file(name, text) {
  writeFileSync(join(folder, name), text)
  return join(folder, name)
}

async function scripted(script) {
  const model = await startScriptedModelServer(script)
  onTestFinished(() => model.close())
  return { model, env: { OPENAI_BASE_URL: model.url } }
}

describe('baton check', () => {
  it('passes a sound project', async () => {
    expect(await runBaton(['check', examplePath('engineering'), '--json'])).toMatchObject({
      status: 0,
      stdout: '{\n  "problems": []\n}\n',
    })
  })

  it('prints each problem with its line, and exits with 1', async () => {
    const path = file('typo.yaml', 'format: 1\nname: x\ntriggers:\n  t:\n    kind: chat\n    agent: nobody\n')
    const { status, stdout } = await runBaton(['check', path])
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/typo.yaml:6: error: triggers.t.agent: .*\(unknown-agent\)/),
    ])
  })

  it.each([[['check']], [['check', 'missing.yaml']], [['serve', '--port', 'http']], [['dance']]])(
    'exits with 2 for %j',
    async (args) => {
      expect(await runBaton(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/\w/) })
    },
  )
})

describe('baton run', () => {
  it('runs a file on the model of a .env file', async () => {
    const { model } = await scripted(supportDesk())
    const cwd = mkdtempSync(join(folder, 'env-'))
    writeFileSync(join(cwd, '.env'), `\uFEFFOPENAI_BASE_URL=${model.url}\r\n`)
    const { status, stdout } = await runBaton(['run', examplePath('support-desk'), 'Boots?', '--json'], { cwd })
    expect([status, JSON.parse(stdout).output]).toEqual([0, expect.stringContaining('3-5 business days.')])
  })

  it('attaches files, and saves those that the run makes without replacing any', async () => {
    const { env, model } = await scripted(({ lastMessage }) =>
      lastMessage.role === 'tool' ? 'Done' : calling(['make', { name: 'report.md', content: 'New' }]),
    )
    const tools = { make: { kind: 'function', function: 'createFile' } }
    const path = file('make.json', JSON.stringify({ format: 1, name: 'make', agents: { desk: { tools } } }))
    const older = file('report.md', 'Older words')
    const attach = ['--attach', older, '--attach', file('notes.txt', 'More words')]
    const { stdout, stderr } = await runBaton(['run', path, '', ...attach, '--out', folder, '--json'], { env })
    expect(JSON.stringify(model.requests[0].body)).toMatch(/Older words.*More words/)
    const saved = join(folder, 'report (2).md')
    expect([JSON.parse(stdout).files, stderr]).toMatchObject([[{ path: saved }], expect.stringContaining(saved)])
    expect([older, saved].map((path) => readFileSync(path, 'utf8').trim())).toEqual(['Older words', 'New'])
    expect(await runBaton(['run', path, 'Hi', '--attach', folder], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('It is a folder'),
    })
  })

  it('exits with 1 for a failed run', async () => {
    const { env } = await scripted(() => ({ status: 401 }))
    expect(await runBaton(['run', examplePath('support-desk'), 'Hi'], { env })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('OPENAI_API_KEY'),
    })
  })

  it('says what a failed run had done', async () => {
    const { env } = await scripted(({ lastMessage }) =>
      lastMessage.role === 'tool' ? { status: 401 } : calling(['pay']),
    )
    const pay = { kind: 'custom', code: 'export default () => 1', idempotent: false }
    const path = file('pay.json', JSON.stringify({ format: 1, name: 'pay', agents: { desk: { tools: { pay } } } }))
    expect((await runBaton(['run', path, 'Pay'], { env })).stderr).toContain('repeat these calls:\n  pay {} was done')
  })

  it('exits with 3 for an approval that nobody can be asked for', async () => {
    const { env } = await scripted(engineering())
    expect(await runBaton(['run', examplePath('engineering'), 'Slow.'], { env })).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('cto → engineeringLead → sqlExpertTool'),
    })
  })
})

describe('baton serve', () => {
  it('refuses a public URL that has a path', async () => {
    expect(
      await runBaton(['serve', '--data', folder], { env: { BATON_PUBLIC_URL: 'https://example.com/baton' } }),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Set it to https://example.com.'),
    })
  })

  it('refuses a data folder that is in use and a port that is taken, and harms nothing', async () => {
    const data = join(folder, 'first')
    const first = await serveBaton(['--port', '0', '--data', data])
    onTestFinished(() => first.stop())
    expect(await runBaton(['serve', '--port', '0', '--data', data])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`using the data folder ${data}`),
    })
    const second = await temporaryServerStorage('embedded')
    expect(await runBaton(['serve', '--port', new URL(first.url).port, '--data', second.dataDir])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/another program is using it.*--port/),
    })
    expect((await fetch(`${first.url}/healthz`)).status).toBe(200)
  })

  onEachDatabase((kind) => {
    it.each(['SIGTERM', 'SIGKILL'])(
      'goes on with a run after %s, and repeats only the call that was cut short',
      async (signal) => {
        let script = supportDesk({ [SHIPPING]: hang })
        const { model, env } = await scripted((request) => script(request))
        const storage = await createServerStorage(kind)
        const serve = () =>
          serveBaton(['--port', '0', '--data', storage.dataDir], {
            env: { ...env, ...storage.env, BATON_DRAIN_SECONDS: '0' },
          })
        let server = await serve()
        onTestFinished(() => server.stop().then(storage.remove))

        const api = new ApiClient(server.url)
        const run = await api.run(await api.createProject(example('support-desk')), 'Boots?', { wait: false })
        await api.until(run.id, ({ type }) => type === 'tool.completed')
        await vi.waitUntil(() => model.requests.length === 3, 20_000)
        expect(await server.stop(signal)).toBe(signal === 'SIGTERM' ? 0 : null)

        script = supportDesk()
        server = await serve()
        api.url = server.url
        expect((await api.ended(run.id)).output).toContain('3-5 business days.')
        expect(model.requests.slice(3).map(({ system }) => system)).toEqual([
          expect.stringContaining(SHIPPING),
          expect.stringContaining(ORCHESTRATOR),
        ])
      },
    )
  })
})
