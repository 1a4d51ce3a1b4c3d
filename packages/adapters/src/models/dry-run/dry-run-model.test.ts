import { assistantMessage, type ModelRequest, plainMessage, textOf, textParts, userMessage } from '@baton/spec'
import { expect, test } from 'vitest'
import { runExample } from '../../testing/run-example.ts'
import { dryRunModel } from './dry-run-model.ts'

const ask = (example: string, message: string) => runExample(example, message, async () => dryRunModel)

test.each([
  [
    'support-desk',
    'Can I return order 1042, and how long does shipping take?',
    ['returnsPolicyAgent', 'shippingInfoAgent'],
  ],
  ['support-desk', 'I want to return my order.', ['returnsPolicyAgent']],
  ['support-desk', 'How much is express shipping?', ['shippingInfoAgent']],
  ['support-desk', 'Hi there, how are you?', []],
  ['support-desk', 'Thanks, that was all!', []],
  ['engineering', 'Make this SQL query faster: SELECT * FROM orders', ['engineeringLead', 'sqlExpert']],
  ['engineering', 'Write a Python function that sorts a list', ['engineeringLead', 'pythonExpert']],
  ['engineering', 'Good morning!', []],
])('in %s, "%s" is delegated to %j', async (example, message, agents) => {
  const run = await ask(example, message)
  expect(run.status).toBe('completed')
  expect(run.output).toMatch(/^This is a simulated answer/)
  const reported = [...String(run.output).matchAll(/\*\*(\w+)Tool\*\* returned/g)].map(([, agent]) => agent)
  expect(reported).toEqual(agents)
})

test.each([
  ['Good morning!', ['toGeneralSupport']],
  ['I have a billing problem: a charge is wrong.', ['toGeneralSupport', 'saveIssueDetails', 'consultBilling']],
])('in billing, "%s" goes through %j', async (message, tools) => {
  const run = await ask('billing', message)
  expect([...String(run.output).matchAll(/^\*\*(\w+)\*\* returned/gm)].map(([, tool]) => tool)).toEqual(tools)
})

test('a tool is called once for a message, so a loop of hand-offs ends', async () => {
  const { message } = await generate({
    tools: [{ name: 'next', description: 'Call this for every message.', parameters: {} }],
    messages: [
      userMessage('Hi'),
      { role: 'assistant', parts: [{ type: 'call', id: '1', name: 'next', arguments: '{}' }] },
      { role: 'tool', callId: '1', parts: textParts('Handed over.') },
    ],
  })
  expect(plainMessage(message).toolCalls).toBeUndefined()
})

test('a typed result is reported field by field', async () => {
  const run = await ask('support-desk', 'I want to return my order.')
  expect(run.output).toContain('> - eligible: true\n> - reason: A simulated value')
})

async function generate(request: Partial<ModelRequest>) {
  const texts: string[] = []
  const call = { signal: new AbortController().signal, onText: (text: string) => texts.push(text) }
  return { texts, ...(await dryRunModel.generate({ system: '', messages: [], tools: [], ...request }, call)) }
}

test('it streams all of its text, and uses no tokens', async () => {
  const tools = [{ name: 'weather', description: 'Forecasts', parameters: {} }]
  const { texts, message, usage } = await generate({ tools, messages: [userMessage('Hi')] })
  expect(texts.length).toBeGreaterThan(1)
  expect(texts.join('')).toBe(textOf(message))
  expect(usage).toEqual({ inputTokens: 0, outputTokens: 0 })
})

test('only the latest message picks tools, and it becomes their text argument', async () => {
  const parameters = { properties: { task: { type: 'string' } } }
  const { message } = await generate({
    tools: ['weather', 'hotels'].map((name) => ({ name, description: '', parameters })),
    messages: [userMessage('Weather?'), assistantMessage('Sunny'), userMessage('A hotel?')],
  })
  expect(plainMessage(message).toolCalls).toMatchObject([{ name: 'hotels', arguments: '{"task":"A hotel?"}' }])
})

test("a user's text stays text in its Markdown", async () => {
  const { message } = await generate({ messages: [userMessage('![x](y) <b>')] })
  expect(textOf(message)).toContain('!\\[x\\](y) \\<b\\>')
})
