// Measures how often a model calls the right specialists, under Baton and under @openai/agents. See docs/reference/performance.md.
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { parse } from 'yaml'
import { example } from '../apps/server/src/testing/api-client.ts'
import { providerFromEnvironment, testConnection } from '../packages/adapters/src/index.ts'
import { REASONING_LEVELS } from '../packages/spec/src/index.ts'
import { baton, openAiAgents, outbound } from './delegation/contenders.ts'

const MARKUP = /<\/?(tool_call|think|function)|\[TOOL_CALLS\]|"arguments"\s*:/

const { values } = parseArgs({
  options: {
    messages: { type: 'string', default: 'messages' },
    reasoning: { type: 'string' },
    only: { type: 'string' },
  },
})
const reasoning = REASONING_LEVELS.find((level) => level === values.reasoning)
if (values.reasoning && !reasoning) throw new Error(`--reasoning takes one of ${REASONING_LEVELS.join(', ')}.`)
const given = providerFromEnvironment(process.env)
if (!given) throw new Error('Set OPENAI_BASE_URL, and OPENAI_API_KEY and BATON_MODEL if the server needs them.')
const provider = { ...given, model: given.model || (await testConnection(given, outbound)).model }

const labels: Record<string, Record<string, string[]>> = parse(
  readFileSync(new URL(`delegation/${values.messages}.yaml`, import.meta.url), 'utf8'),
)
const cases = Object.entries(labels).flatMap(([place, messages]) => {
  const [template = '', agent = ''] = place.split('/')
  return Object.entries(messages).map(([message, wanted]) => ({ project: example(template), agent, message, wanted }))
})
const asSet = (names: string[]) => [...new Set(names)].sort().join(' + ') || 'nobody'

const rows = []
for (const [framework, contenderFor] of Object.entries({ Baton: baton, '@openai/agents': openAiAgents })) {
  for (const toolChoice of ['auto', 'required'] as const) {
    if (!`${framework} ${toolChoice}`.includes(values.only ?? '')) continue
    const contender = contenderFor({ provider, reasoning, toolChoice })
    const results: { needs: number; isRight: boolean; leaks: boolean }[] = []
    for (const { wanted, ...question } of cases) {
      const { called, said } = await contender(question)
      const result = { needs: wanted.length, isRight: asSet(called) === asSet(wanted), leaks: MARKUP.test(said) }
      results.push(result)
      const verdict = `${result.isRight ? 'right' : 'wrong'}${result.leaks ? ', leaks' : ''}`
      console.error(`${framework} ${toolChoice}: ${verdict}: ${asSet(called)} for "${question.message}"`)
    }
    const score = (some: typeof results) => `${some.filter(({ isRight }) => isRight).length}/${some.length}`
    const needing = (count: number) => score(results.filter(({ needs }) => needs === count))
    const leaks = results.filter(({ leaks }) => leaks).length
    rows.push({
      framework,
      toolChoice,
      right: score(results),
      nobody: needing(0),
      one: needing(1),
      two: needing(2),
      leaks,
    })
  }
}
console.table(rows)
await outbound.close()
