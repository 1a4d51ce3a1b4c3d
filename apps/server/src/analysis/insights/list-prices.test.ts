import { calcPrice, waitForUpdate } from '@pydantic/genai-prices'
import { expect, it } from 'vitest'
import { describeModels } from './describe-models.ts'
import { listingsAt, PRICE_BREAKS } from './list-prices.ts'
import { costOf } from './price-usage.ts'
import { LONG_PROMPT_TOKENS, PRICE_STEP_MS } from './tally-tokens.ts'

// These addresses are only matched as text. Nothing here makes a request.
const GATEWAY = 'http://127.0.0.1:4000/v1'
const providers = [
  ['direct', 'compatible', 'https://api.anthropic.com/v1'],
  ['groq', 'compatible', 'https://api.groq.com/openai/v1'],
  ['router', 'openrouter', 'https://openrouter.ai/api/v1'],
  ['aws', 'compatible', 'https://vpce-1.bedrock-runtime.us-east-1.vpce.amazonaws.com'],
  ['azure', 'azure', GATEWAY],
  ['gateway', 'compatible', GATEWAY],
  ['laptop', 'ollama', GATEWAY],
  ['environment', 'compatible', 'http://127.0.0.1:11434/v1'],
  ['native', 'compatible', GATEWAY, 'ollama'],
].map(([name, preset, baseUrl, api]) => ({ name, preset, baseUrl, api }))
const find = listingsAt(providers)

it.each([
  ['direct', 'claude-sonnet-4-5', 'Anthropic'],
  ['groq', 'llama-3.3-70b-versatile', 'Groq'],
  ['router', 'anthropic/claude-sonnet-4.5', 'OpenRouter'],
  ['aws', 'us.anthropic.claude-sonnet-4-5-20250929-v1:0', 'AWS Bedrock'],
  ['azure', 'gpt-4o', 'Microsoft Azure'],
  ['azure', 'my-deployment', undefined],
  ['gateway', 'gpt-4o-2024-08-06', 'OpenAI'],
  ['gateway', 'anthropic/claude-sonnet-4-5', 'Anthropic'],
  ['gateway', 'models/gemini-2.5-pro', 'Google'],
  ['gateway', 'amazon.nova-pro-v1:0', 'AWS Bedrock'],
  ['gateway', 'deepseek-r1', 'Deepseek'],
  ['gateway', 'deepseek-r1:8b', undefined],
  ['gateway', 'deepseek-r1-q4.gguf', undefined],
  ['gateway', 'ollama/claude-sonnet-4-5', undefined],
  ['gateway', 'whisper-1', undefined],
  ['laptop', 'deepseek-r1', undefined],
  ['environment', 'deepseek-r1', undefined],
  ['native', 'gpt-4o', undefined],
  ['deleted', 'gpt-4o', 'OpenAI'],
  ['deleted', 'deepseek-r1', undefined],
  ['deleted', 'gpt-oss-20b', undefined],
  ['deleted-ollama', 'gpt-4o', undefined],
  ['deleted-openrouter', 'anthropic/claude-sonnet-4.5', 'OpenRouter'],
])('at %s, prices %s as listed by %s', (provider, model, vendor) => {
  expect(find(provider, model)?.vendor).toBe(vendor)
})

it("agrees with the package's own sum for one call, on every model that a gateway can name", async () => {
  const calls = [1_000, 200_000, 200_001, 600_000].flatMap((size) =>
    ['2025-01-01T03:00Z', '2026-10-01T20:00Z'].map((time) => [size, new Date(time)]),
  )
  const names = (await waitForUpdate()).flatMap((vendor) =>
    vendor.id === 'openrouter' ? [] : vendor.models.map(({ id }) => `${vendor.id}/${id}`),
  )
  const listed = names.filter((name) => find('gateway', name))
  expect(listed.length).toBeGreaterThan(300)
  for (const name of listed) {
    for (const [size, timestamp] of calls) {
      const usage = {
        inputTokens: size,
        cachedTokens: 300,
        cacheWriteTokens: 200,
        outputTokens: 90,
        reasoningTokens: 40,
      }
      const theirs = {
        input_tokens: size,
        cache_read_tokens: 300,
        cache_write_tokens: 200,
        output_tokens: 90,
        output_reasoning_tokens: 40,
      }
      expect(costOf({ ...usage, responses: 1 }, find('gateway', name).ratesAt(timestamp, size)), name).toBeCloseTo(
        calcPrice(theirs, name, { providerId: 'litellm', timestamp }).total_price,
        9,
      )
    }
  }
})

it('has no price that changes within what a tally adds up', () => {
  const { dates, timesOfDay, promptSizes } = PRICE_BREAKS
  const times = [...dates, ...timesOfDay.map((time) => `1970-01-01T${time}Z`)]
  expect(new Set(times.map((time) => Date.parse(time) % PRICE_STEP_MS))).toEqual(new Set([0]))
  expect(promptSizes[0]).toBeGreaterThan(LONG_PROMPT_TOKENS)
})

it('describes a model once, with the price of each vendor and the providers that have none', () => {
  const model = 'claude-sonnet-4-5'
  const uses = ['direct', 'gateway', 'laptop'].map((provider) => ({ provider, model }))
  expect(describeModels([...uses, { provider: 'groq', model: '' }], find, new Date('2026-01-01'))).toMatchObject([
    {
      model,
      listPrices: [{ vendor: 'Anthropic', rates: { input: 3 }, longPrompt: { above: 200_000, rates: { input: 6 } } }],
      unlistedAt: ['laptop'],
    },
  ])
})
