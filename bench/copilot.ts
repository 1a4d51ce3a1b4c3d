// Has the copilot build a team from each description, on a real model. See docs/reference/copilot.md.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { parse } from 'yaml'
import { ApiClient } from '../apps/server/src/testing/api-client.ts'
import { serveBaton } from '../apps/server/src/testing/baton-process.ts'
import { checkProject, exportProject, hasEnded, isError, writeJson } from '../packages/spec/src/index.ts'

const { values } = parseArgs({
  options: {
    /** The numbers of the descriptions to run, such as 1,4. */
    only: { type: 'string' },
    descriptions: { type: 'string', default: 'descriptions' },
    out: { type: 'string', default: 'test-results/copilot' },
  },
})
const { OPENAI_BASE_URL, OPENAI_API_KEY, BATON_MODEL, BATON_MODEL_API } = process.env
if (!OPENAI_BASE_URL)
  throw new Error('Set OPENAI_BASE_URL, and OPENAI_API_KEY and BATON_MODEL if the server needs them.')
const descriptions: string[] = parse(
  readFileSync(new URL(`copilot/${values.descriptions}.yaml`, import.meta.url), 'utf8'),
)

const BATON_DATA_DIR = mkdtempSync(join(tmpdir(), 'baton-copilot-'))
const server = await serveBaton(['--port', '0'], {
  env: { OPENAI_BASE_URL, OPENAI_API_KEY, BATON_MODEL, BATON_MODEL_API, BATON_DATA_DIR },
})
const api = new ApiClient(server.url)

async function build(message: string, number: number) {
  const { id: projectId } = await api.trpc.projects.get.query({ name: await api.createProject({}) })
  const startedAt = performance.now()
  const { runId } = await api.trpc.copilot.send.mutate({ projectId, message })
  while (!hasEnded((await api.getRun(runId)).status)) await sleep(2_000)
  const [run, spans] = [await api.getRun(runId), await api.trace(runId)]
  const { proposal } = await api.trpc.copilot.get.query({ projectId })
  if (!proposal) throw new Error('The copilot has left no proposal.')
  const { document, tests } = proposal
  writeFileSync(join(values.out, `${number}.yaml`), exportProject(document, 'yaml'))
  writeFileSync(join(values.out, `${number}.trace.json`), writeJson({ run, spans }, 2))

  const first = spans.find(({ name }) => name === 'run_tests')?.output as { passed?: number } | undefined
  const [agents, count] = [Object.keys(document.agents ?? {}).length, Object.keys(document.tests ?? {}).length]
  return {
    valid: agents > 0 && !checkProject(document).some(isError),
    agents,
    firstDraftPassed: `${first?.passed ?? 0}/${count}`,
    proposalPassed: tests ? `${tests.filter(({ outcome }) => outcome === 'passed').length}/${count}` : 'not run',
    ended: run.error?.code ?? run.status,
    seconds: Math.round((performance.now() - startedAt) / 1000),
  }
}

try {
  mkdirSync(values.out, { recursive: true })
  const rows = []
  for (const [index, description] of descriptions.entries()) {
    const number = index + 1
    if (values.only && !values.only.split(',').includes(String(number))) continue
    rows.push({ number, ...(await build(description, number)) })
    console.error(writeJson(rows.at(-1)))
  }
  console.table(rows)
} finally {
  await server.stop()
  rmSync(BATON_DATA_DIR, { recursive: true })
}
