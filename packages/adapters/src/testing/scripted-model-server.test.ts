import OpenAI from 'openai'
import { expect, onTestFinished, test } from 'vitest'
import { startScriptedModelServer } from './scripted-model-server.ts'

const user = { role: 'user', content: 'Hi' }
const call = (id: string, args: unknown = '{}') => ({
  role: 'assistant',
  tool_calls: [{ id, type: 'function', function: { name: 'look', arguments: args } }],
})
const result = (id: string) => ({ role: 'tool', tool_call_id: id, content: 'ok' })

test.each([
  ['a call and its result', [user, call('a'), result('a')], 200],
  ['a call without its result', [user, call('a')], 400],
  ['a message between a call and its result', [user, call('a'), user, result('a')], 400],
  ['a result without its call', [user, result('a')], 400],
  ['two results for one call', [user, call('a'), result('a'), result('a')], 400],
  ['a repeated id', [user, call('a'), result('a'), call('a'), result('a')], 400],
  ['broken arguments', [user, call('a', '{"x'), result('a')], 400],
  ['arguments that are a list', [user, call('a', '[]'), result('a')], 400],
  ['arguments that are not a string', [user, call('a', {}), result('a')], 400],
])('judges a history with %s', async (_, messages, status) => {
  const server = await startScriptedModelServer(() => 'Hello')
  onTestFinished(server.close)
  const response = await fetch(`${server.url}/chat/completions`, { method: 'POST', body: JSON.stringify({ messages }) })
  expect(response.status).toBe(status)
})

test('is understood by the bare SDK, streaming or not', async () => {
  const server = await startScriptedModelServer(() => ({ text: 'Hi', toolCalls: [{ name: 'a', arguments: { n: 1 } }] }))
  onTestFinished(server.close)
  const { completions } = new OpenAI({ baseURL: server.url, apiKey: 'key' }).chat
  const body = { model: 'scripted', messages: [{ role: 'user' as const, content: 'Hello' }] }
  for (const completion of [await completions.create(body), await completions.stream(body).finalChatCompletion()]) {
    expect(completion.choices[0]).toMatchObject({
      finish_reason: 'tool_calls',
      message: { content: 'Hi', tool_calls: [{ function: { name: 'a', arguments: '{"n":1}' } }] },
    })
    expect(completion.usage?.total_tokens).toBeGreaterThan(0)
  }
})
