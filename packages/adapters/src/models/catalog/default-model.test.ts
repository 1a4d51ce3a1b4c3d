import { expect, onTestFinished, test } from 'vitest'
import { createOutboundClient } from '../../outbound/outbound-client.ts'
import { listen } from '../../testing/listen.ts'
import { defaultModel } from './default-model.ts'

const data = (names) => ({
  data: names.split(' ').map((id) => ({ id, shutdown_date: id.endsWith('4.1-mini') ? '2027-01-14' : null })),
})
const gemini = (names) => ({
  models: names.split(' ').map((id) => ({ name: `models/${id}`, supportedGenerationMethods: ['generateContent'] })),
})

// biome-ignore format: one list a line
test.each([
  ['openai', 'responses', data('whisper-1 gpt-4.1-mini gpt-image-2 o4-mini gpt-6-astra gpt-6-sol gpt-6-luna gpt-5.4-mini sora-2'), 'gpt-6-sol'],
  ['openai', 'responses', data('gpt-5-pro gpt-5.3-codex gpt-5.4-mini-2026-03-17 gpt-5.4-mini gpt-5-nano gpt-oss-120b'), 'gpt-5.4-mini'],
  ['openai', 'responses', data('text-embedding-3-small gpt-4.1-mini gpt-99-unheard-of'), 'gpt-99-unheard-of'],
  ['anthropic', 'anthropic', data('claude-opus-5 claude-sonnet-5 claude-haiku-4-5-20251001'), 'claude-sonnet-5'],
  ['gemini', 'gemini', gemini('gemma-4-31b-it gemini-2.5-pro gemini-3.1-pro-preview gemini-3.5-flash gemini-embedding-2'), 'gemini-3.5-flash'],
  ['ollama', 'ollama', { models: [{ name: 'nomic-embed-text:latest' }, { name: 'qwen3:4b' }, { name: 'a' }] }, 'qwen3:4b'],
])('%s gets a default from what its key can list', async (preset, api, list, chosen) => {
  const { origin, close } = await listen((_, response) => response.end(JSON.stringify(list)))
  const outbound = createOutboundClient()
  onTestFinished(() => outbound.close().then(close))
  expect(await defaultModel({ name: 'p', preset, api, baseUrl: origin, model: '' }, outbound)).toBe(chosen)
})
