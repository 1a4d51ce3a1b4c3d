import { readFile } from 'node:fs/promises'
import { plainMessage, textOf } from '@baton/spec'
import { expect, test } from 'vitest'
import { connectScriptedModel } from '../../../testing/connect-scripted-model.ts'

// The fixtures are unedited responses of llama.cpp's llama-server, running HuggingFaceTB/SmolLM2-1.7B-Instruct.
async function replay(name: string) {
  const raw = await readFile(new URL(`./fixtures/${name}.sse`, import.meta.url), 'utf8')
  const { generate, texts } = await connectScriptedModel({ raw })
  return { ...(await generate()), texts }
}

test("reads llama.cpp's stream of two tool calls", async () => {
  const { message, finishReason, usage } = await replay('llama-cpp-tool-calls')
  expect(plainMessage(message).toolCalls).toEqual([
    {
      id: 'u9kaPVxMegTPQQ3nvWiBXKwN7snh2rd8',
      name: 'returnsPolicyAgentTool',
      arguments: '{"task": "return boots in order 20817"}',
    },
    {
      id: 'QUOljv18jBiBUbcW5var3EgVsIAHOaMH',
      name: 'shippingInfoAgentTool',
      arguments: '{"task": "what shipping time for boots in order 20817"}',
    },
  ])
  expect([textOf(message), finishReason, usage]).toEqual(['', 'stop', { inputTokens: 528, outputTokens: 73 }])
})

test("reads llama.cpp's stream of text", async () => {
  const { message, finishReason, usage, texts } = await replay('llama-cpp-text')
  expect(textOf(message)).toBe(
    'Yes, you can return the boots in order 20817. The boots are eligible for return, and the reason is that the wrong sizes are replaced free. The replacements will go by standard shipping, free of charge, and take 3-5 business days.',
  )
  expect(texts.length).toBeGreaterThan(10)
  expect(texts.join('')).toBe(textOf(message))
  expect([finishReason, usage]).toEqual(['stop', { inputTokens: 696, outputTokens: 57, cachedTokens: 505 }])
})
