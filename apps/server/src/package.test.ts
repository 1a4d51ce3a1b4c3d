import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { startScriptedModelServer } from '@baton/adapters/testing'
import { startVendorServer } from '@baton/adapters/testing/vendors'
import { MODEL_APIS } from '@baton/spec'
import { expect, it, onTestFinished } from 'vitest'
import { EVERYTHING } from '../../../packages/adapters/src/tools/mcp/testing/everything.ts'
import { binOf } from '../../../scripts/processes.js'
import { packageRoot } from './platform/package-root.ts'
import { ApiClient } from './testing/api-client.ts'
import { serveBaton } from './testing/baton-process.ts'

const INSTALL_TIMEOUT_MS = 400_000

const npm = (cwd, ...args) => promisify(execFile)('npm', args, { cwd, shell: process.platform === 'win32' })

function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'baton-package-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  writeFileSync(join(folder, 'package.json'), '{}')
  return folder
}

async function expectWholeApp(folder, source) {
  await npm(folder, 'install', '--no-audit', '--no-fund', '--prefer-offline', source)
  expect((await npm(folder, 'exec', '--no', '--', 'baton', '--help')).stdout).toContain('serve')

  const bin = join(folder, 'node_modules', 'baton-builder', 'dist', 'baton.js')
  const server = await serveBaton(['--port', '0', '--data', 'data'], { bin, cwd: folder })
  onTestFinished(() => server.stop())
  const api = new ApiClient(server.url)
  const [script] = /\/assets\/[^"]+\.js/.exec((await api.send('GET', '/projects/any')).body)
  expect((await api.send('GET', script)).headers.get('content-type')).toContain('javascript')
  expect(await api.trpc.catalogue.list.query()).toContainEqual(expect.objectContaining({ id: 'tavily' }))
  const [{ document }] = await api.trpc.projects.templates.query()
  expect(await api.run(await api.createProject(document), 'Can I return my order?')).toMatchObject({
    status: 'completed',
  })
  await expectEveryApi(api)
}

/** The vendors' libraries are loaded on first use, so only a call shows that the bundle holds them whole. */
async function expectEveryApi(client) {
  const vendor = await startVendorServer()
  onTestFinished(vendor.close)
  for (const api of MODEL_APIS) {
    const provider = { name: api, preset: 'compatible', api, baseUrl: vendor.urlFor(api), model: 'm', apiKey: 'key' }
    await client.trpc.providers.save.mutate({ ...provider, create: true })
    const project = await client.createProject({ format: 1, name: api, agents: { a: { model: { provider: api } } } })
    const run = await client.run(project, 'Hi')
    expect([api, run.error ?? run.output]).toEqual([api, 'OK'])
  }
}

const HIERARCHY = `
import { agent, BatonError, tool, type Project } from 'baton-builder'
import { z } from 'zod'

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false

const findOrder = tool({
  parameters: z.object({ order: z.string(), limit: z.number().default(5) }),
  resultType: z.string(),
  execute: (args) => (true satisfies Same<typeof args, { order: string; limit: number }>) && 'Found ' + args.order,
})
const worker = agent({
  name: 'worker',
  tools: { findOrder, sandboxed: { kind: 'custom', code: 'export default () => 6 * 7' } },
})
const lead = agent({ name: 'Team lead', subAgents: [worker] })
const top = agent({ name: 'top', responseType: z.object({ urgent: z.boolean() }) }).addSubAgent(lead)

const run = await top.run('Hi')
const text = await worker.run('Hi')
true satisfies Same<[typeof run.output, typeof text.output], [{ urgent: boolean }, string]>
console.log(JSON.stringify([run.output, run.trace().find(({ name }) => name === 'Team lead')?.output]))
try {
  worker.addSubAgent(top)
} catch (error) {
  if (error instanceof BatonError) console.log(error.code, error.message)
}

export function mistakes(project: Project) {
  // @ts-expect-error
  agent({})
  // @ts-expect-error
  agent({ name: 'a', tools: { t: { kind: 'mcp', uri: '' } } })
  // @ts-expect-error
  tool({ resultType: z.number(), execute: () => 'one' })
  // @ts-expect-error
  project.limits?.second
}
`

/** Its server's pipes would keep it alive, were they left open. */
const WITH_MCP = `
import { agent } from 'baton-builder'
const mcp = agent({ name: 'a', tools: { all: { kind: 'mcp', server: 'everything', include: { echo: {} } } } })
console.log((await mcp.run('Hi')).output)
`

/** Its database must not keep it alive, or change its exit status. */
const WITH_KNOWLEDGE = `
import { loadProject } from 'baton-builder'
const helpdesk = await loadProject('node_modules/baton-builder/examples/helpdesk.yaml', { dryRun: true })
console.log((await helpdesk.run('I forgot my password.')).output)
await helpdesk.close()
`

/** What each of the docs' samples prints, in their order. */
const SAMPLE_OUTPUTS = [
  /^Done/,
  /^true \d+/,
  /"shop":"north","status":"shipped"} 30/,
  /^desk → billing refund .*amount: 90.*Refunded 50/s,
  /^Saved lines.xlsx/,
  /^beginner Done/,
  /^Calling delegate_to_historian\nDone {/,
  /^true/,
  /^Done\nDone/,
]

/** Calls every tool on offer once, then answers with their results. */
function relay({ body, system, toolNames }) {
  const results = body.messages.flatMap(({ role, content }) => (role === 'tool' ? content : []))
  const args = { task: 'Go', order: '20817', amount: 90, message: 'back', file: 'order.txt' }
  if (toolNames.length > 0 && results.length === 0)
    return { toolCalls: toolNames.map((name) => ({ name, arguments: args })) }
  return system.includes('urgent') ? '{ "urgent": true }' : results.join(' ') || 'Done'
}

function lend(folder, name, from) {
  mkdirSync(join(folder, 'node_modules', name, '..'), { recursive: true })
  symlinkSync(
    realpathSync(join(packageRoot, from, 'node_modules', name)),
    join(folder, 'node_modules', name),
    'junction',
  )
}

/** Type-checks and compiles scripts as a user's project would, with a zod that is not the bundle's. Returns how to run one. */
async function compileScripts(folder, scripts, types = []) {
  const files = Object.keys(scripts).map((name) => `${name}.mts`)
  for (const [name, text] of Object.entries(scripts)) writeFileSync(join(folder, `${name}.mts`), text)
  const compilerOptions = { strict: true, skipLibCheck: false, module: 'nodenext', target: 'es2022', types }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }))
  const node = (args, env) => promisify(execFile)(process.execPath, args, { cwd: folder, env, timeout: 60_000 })
  const { stdout } = await node([binOf('typescript', { command: 'tsc' })]).catch((error) => error)
  expect(stdout).toBe('')

  const model = await startScriptedModelServer(relay)
  onTestFinished(model.close)
  const env = { OPENAI_BASE_URL: model.url, BATON_MCP_SERVERS: 'mcp.json' }
  return async (name) => (await node([`${name}.mjs`], env)).stdout
}

async function expectSdk(folder) {
  lend(folder, 'zod', 'packages/sdk')
  const run = await compileScripts(folder, { hierarchy: HIERARCHY })
  expect((await run('hierarchy')).split('\n')).toEqual([
    '[{"urgent":true},"Found 20817 42"]',
    'delegation-cycle Delegation runs one way, but worker → top → Team lead → worker is a cycle.',
    '',
  ])
}

async function expectSamples(folder) {
  lend(folder, '@types/node', '.')
  writeFileSync(join(folder, 'mcp.json'), JSON.stringify({ mcpServers: { everything: EVERYTHING } }))
  const samples = [...readFileSync(join(packageRoot, 'docs/reference/sdk.md'), 'utf8').matchAll(/```ts\n(.*?)```/gs)]
  const scripts = Object.fromEntries(samples.map(([, code], index) => [`sample-${index}`, code]))
  const run = await compileScripts(folder, { ...scripts, mcp: WITH_MCP, knowledge: WITH_KNOWLEDGE }, ['node'])
  expect(samples).toHaveLength(SAMPLE_OUTPUTS.length)
  for (const [index, output] of SAMPLE_OUTPUTS.entries()) expect(await run(`sample-${index}`)).toMatch(output)
  expect(await run('mcp')).toContain('Echo: back')
  expect(await run('knowledge')).toContain('accounts.md')
}

it('pins what it does not bundle, since an installed package has no lock file', () => {
  const { dependencies } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'))
  expect(Object.values(dependencies).filter((range) => !/^\d+\.\d+\.\d+$/.test(range))).toEqual([])
})

it("serves the whole app, and runs the SDK with its docs' samples, when installed from a tarball", {
  timeout: INSTALL_TIMEOUT_MS,
}, async () => {
  const folder = emptyProject()
  const { stdout } = await npm(packageRoot, 'pack', '--silent', '--pack-destination', folder)
  await expectWholeApp(folder, join(folder, stdout.trim()))
  await expectSdk(folder)
  await expectSamples(folder)
})

// It installs and builds everything again, which takes minutes.
it.runIf(process.env.TEST_GIT_INSTALL)(
  'serves the whole app, and runs the SDK, when the last commit is installed from its git URL',
  { timeout: INSTALL_TIMEOUT_MS },
  async () => {
    const folder = emptyProject()
    await expectWholeApp(folder, `git+${pathToFileURL(packageRoot)}`)
    await expectSdk(folder)
  },
)
