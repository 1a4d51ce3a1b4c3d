// Runs Improve on the support desk with default descriptions, on a real model. See docs/reference/improve.md.
// The cases in improve/cases.csv were written and labelled by a model.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import type { SearchReport } from '../packages/engine/src/index.ts'
import { exportProject, parseProject, readJson, toolsOfProject } from '../packages/spec/src/index.ts'

const { values } = parseArgs({
  options: {
    budget: { type: 'string', default: '400' },
    seed: { type: 'string', default: '1' },
    /** It also holds the search's state, from which a second call goes on. */
    out: { type: 'string', default: 'test-results/improve' },
  },
})
if (!process.env.OPENAI_BASE_URL)
  throw new Error('Set OPENAI_BASE_URL, and OPENAI_API_KEY and BATON_MODEL if the server needs them.')

const near = (path: string) => fileURLToPath(new URL(path, import.meta.url))
const out = (name: string) => join(values.out, name)

const { project } = parseProject(readFileSync(near('../examples/support-desk.yaml'), 'utf8'))
for (const { tool } of toolsOfProject(project)) delete tool.description
mkdirSync(values.out, { recursive: true })
writeFileSync(out('before.yaml'), exportProject(project, 'yaml'))

const options = {
  cases: near('improve/cases.csv'),
  budget: values.budget,
  seed: values.seed,
  'at-once': '1',
  state: out('state.json'),
  out: out('after.yaml'),
}
const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value])
const printed = execFileSync(
  process.execPath,
  [near('../dist/baton.js'), 'improve', out('before.yaml'), '--json', ...flags],
  {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  },
)
writeFileSync(out('report.json'), printed)

const { result, spent, budget, cases } = readJson<SearchReport>(printed)
const before = cases.heldOutPassed
const after = result?.heldOut?.passed.after ?? before
console.log(`${result?.headline}. ${result?.summary}`)
console.log(
  `Held out: ${before} of ${cases.heldOut} pass before, and ${after} after. Model calls: ${spent} of ${budget}.`,
)
