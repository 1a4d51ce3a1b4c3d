import { readJson, toolCallsOf, userMessage } from '@baton/spec'
import { encodeEventStreamMessage } from '@copilotkit/aimock'
import { afterAll, expect, test } from 'vitest'
import { createOutboundClient } from '../outbound/outbound-client.ts'
import { startVendorServer } from '../testing/vendor-server.ts'
import { createModel } from './create-model.ts'

const ARGS =
  '{"id":9007199254740993,"amounts":[12345678901234567.8900,0.5],"code":"9007199254740993","minimum":9007199254740993}'
const parameters = readJson(
  '{"type":"object","properties":{"id":{"type":"integer","maximum":9223372036854775807},"k":{"type":"integer","const":9007199254740995}}}',
)
const tools = [{ name: 'pay', description: 'Pays', parameters }]
const outbound = createOutboundClient()
const vendor = await startVendorServer()
afterAll(() => outbound.close().then(vendor.close))

function generate(api, messages = [userMessage('Pay')]) {
  const provider = { name: 'p', preset: 'compatible', api, baseUrl: vendor.urlFor(api), model: '' }
  const call = { signal: new AbortController().signal, onText() {}, onReasoning() {} }
  return createModel({ provider, settings: { name: 'm' }, outbound }).generate({ system: '', messages, tools }, call)
}

const chat = (delta) => `data: {"choices":[{"delta":${delta},"finish_reason":"stop"}]}\n\ndata: [DONE]\n\n`
const written = (call) => chat(JSON.stringify({ content: `<tool_call>${call}</tool_call>` }))

const anthropic = [
  { type: 'message_start', message: { id: 'm', usage: { input_tokens: 1 } } },
  { type: 'content_block_start', index: 0, content_block: { type: 'tool_use', id: 'a', name: 'pay', input: {} } },
  { type: 'content_block_delta', index: 0, delta: { type: 'input_json_delta', partial_json: ARGS } },
  { type: 'content_block_stop', index: 0 },
  { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: { output_tokens: 1 } },
  { type: 'message_stop' },
]
  .map((event) => `data: ${JSON.stringify(event)}\n\n`)
  .join('')

const bedrock = Buffer.concat(
  Object.entries({
    contentBlockStart: { contentBlockIndex: 0, start: { toolUse: { toolUseId: 'a', name: 'pay' } } },
    contentBlockDelta: { contentBlockIndex: 0, delta: { toolUse: { input: ARGS } } },
    contentBlockStop: { contentBlockIndex: 0 },
    messageStop: { stopReason: 'tool_use' },
  }).map(([type, event]) => encodeEventStreamMessage(type, event)),
)

// The mock would round the numbers for most APIs, so those streams are written out.
test.each([
  ['chat'],
  ['responses'],
  ['anthropic', anthropic],
  ['bedrock', bedrock],
  ['chat', chat(`{"tool_calls":[{"index":0,"id":"a","function":{"name":"pay","arguments":${ARGS}}}]}`)],
  ['chat', written(`{"name":"pay","arguments":${ARGS}}`)],
  ['chat', written(`{"name":"pay","arguments":${ARGS},}`.replaceAll('"', "'"))],
  [
    'gemini',
    `data: {"candidates":[{"content":{"role":"model","parts":[{"functionCall":{"name":"pay","args":${ARGS}}}]},"safetyRatings":[{"probabilityScore":0.10000000000000001}],"finishReason":"STOP"}]}\r\n\r\n`,
  ],
  ['ollama', `{"message":{"tool_calls":[{"function":{"name":"pay","arguments":${ARGS}}}]},"done":true}\n`],
])('a call through %s keeps its digits, and is sent back with them (%#)', async (api, raw) => {
  vendor.answer = () => ({ toolCalls: [{ name: 'pay', arguments: ARGS }] })
  vendor.trouble = () => raw && { raw }
  const { message } = await generate(api)
  const [call] = toolCallsOf(message)
  expect(call.arguments).toBe(ARGS)

  await generate(api, [
    userMessage('Pay'),
    message,
    { role: 'tool', callId: call.id, parts: [{ type: 'text', text: 'Paid' }] },
  ])
  const sent = vendor.requests.at(-1).body.replaceAll('\\', '')
  expect(sent).toMatch(api === 'bedrock' ? '"id":"9007199254740993"' : ARGS)
  expect(sent).not.toContain('9007199254740992')
  expect(sent).not.toMatch(/"maximum":[^9]/)
})
