import { expect, onTestFinished, test } from 'vitest'
import { createOutboundClient } from '../../outbound/outbound-client.ts'
import { connectScriptedModel } from '../../testing/connect-scripted-model.ts'
import { testConnection } from './test-connection.ts'

test('makes one tiny call, to the first listed model if none is set', async () => {
  const { provider, outbound, server } = await connectScriptedModel({ text: 'O', finishReason: 'length' })
  expect((await testConnection(provider, outbound)).latencyMs).toBeGreaterThanOrEqual(0)
  expect(server.requests.map(({ body }) => body)).toMatchObject([{ model: 'scripted', max_tokens: 16 }])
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
