import { expect, onTestFinished, test } from 'vitest'
import { createOutboundClient } from '../outbound/outbound-client.ts'
import { connectScriptedModel } from '../testing/connect-scripted-model.ts'
import { testConnection } from './test-connection.ts'

const call = { name: 'askOrderDesk', arguments: { task: 'Order 4711' } }

test.each([
  ['calls the tool', () => ({ toolCalls: [call] }), 'yes', 1],
  ['writes the call as text', () => `<tool_call>${JSON.stringify(call)}</tool_call>`, 'yes', 1],
  ['obeys tool_choice', ({ body }) => (body.tool_choice ? { toolCalls: [call] } : 'Soon.'), 'when-required', 2],
  [
    'obeys only a format',
    ({ body }) => (body.response_format ? JSON.stringify({ calls: [call] }) : 'Soon.'),
    'when-required',
    3,
  ],
  ['only ever answers', () => 'Soon.', 'no', 3],
])('says whether a model that %s can delegate', async (_, script, delegates, calls) => {
  const { provider, outbound, server } = await connectScriptedModel(script)
  expect(await testConnection(provider, outbound)).toMatchObject({ model: 'scripted', api: 'chat', delegates })
  expect(server.requests).toHaveLength(calls)
})

test('fails where tools are refused with no way round, though a plain call would pass', async () => {
  const refusal = { status: 400, body: { error: { message: 'Function tools are not supported. Use /v1/responses.' } } }
  const { provider, outbound } = await connectScriptedModel(({ toolNames }) => (toolNames.length > 0 ? refusal : 'OK'))
  await expect(testConnection(provider, outbound)).rejects.toThrow('Function tools are not supported')
})

test('finds a wrong key on a server whose list of models is public', async () => {
  const { provider, outbound } = await connectScriptedModel({ status: 401 }, { provider: { apiKey: 'wrong' } })
  await expect(testConnection(provider, outbound)).rejects.toThrow('refused the API key')
})

test('goes through the outbound client, and does not retry what that refuses', async () => {
  const { provider, server } = await connectScriptedModel('OK', { provider: { model: 'scripted' } })
  const outbound = createOutboundClient({ addressRule: () => 'a test address' })
  onTestFinished(outbound.close)
  await expect(testConnection(provider, outbound)).rejects.toMatchObject({ code: 'address-refused', retryable: false })
  expect(server.requests).toEqual([])
})
