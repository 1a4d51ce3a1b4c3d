import { execFile } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, it, onTestFinished } from 'vitest'
import { packageRoot } from './package-root.ts'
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
  await npm(folder, 'install', '--no-audit', '--no-fund', source)
  expect((await npm(folder, 'exec', '--no', '--', 'baton', '--help')).stdout).toContain('serve')

  const bin = join(folder, 'node_modules', 'baton-builder', 'dist', 'baton.js')
  const server = await serveBaton(['--port', '0', '--data', 'data'], { bin, cwd: folder })
  onTestFinished(() => server.stop())
  const api = new ApiClient(server.url)
  const [script] = /\/assets\/[^"]+\.js/.exec((await api.send('GET', '/projects/any')).body)
  expect((await api.send('GET', script)).headers.get('content-type')).toContain('javascript')
  const [{ document }] = await api.trpc.projects.templates.query()
  expect(await api.run(await api.createProject(document), 'Can I return my order?')).toMatchObject({
    status: 'completed',
  })
}

it('pins what it does not bundle, since an installed package has no lock file', () => {
  const { dependencies } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'))
  expect(Object.values(dependencies).filter((range) => !/^\d+\.\d+\.\d+$/.test(range))).toEqual([])
})

it('serves the whole app when installed from a tarball', { timeout: INSTALL_TIMEOUT_MS }, async () => {
  const folder = emptyProject()
  const { stdout } = await npm(packageRoot, 'pack', '--silent', '--pack-destination', folder)
  await expectWholeApp(folder, join(folder, stdout.trim()))
})

it.runIf(existsSync(join(packageRoot, '.git')))(
  'serves the whole app when the last commit is installed from its git URL',
  { timeout: INSTALL_TIMEOUT_MS },
  () => expectWholeApp(emptyProject(), `git+${pathToFileURL(packageRoot)}`),
)
