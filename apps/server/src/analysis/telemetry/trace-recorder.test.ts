import { randomUUID } from 'node:crypto'
import { foldEvents, paidResponses } from '@baton/spec'
import { expect, it } from 'vitest'
import { TraceRecorder } from './trace-recorder.ts'

/** The spans of a run whose one model call starts at the model `first`, and goes on with `ending`. */
function chatsOf(...ending: [type: string, fields: object][]) {
  const events = [
    { type: 'run.created', spanId: null, agent: 'top', message: 'Hi' },
    { type: 'agent.started', spanId: 'a', agent: 'top', agentId: 'top', task: 'Hi' },
    { type: 'model.started', spanId: 'a.m1', model: { provider: 'aws', name: 'first' } },
    ...ending.map(([type, fields]) => ({ type, spanId: 'a.m1', ...fields })),
  ].map((event, second) => ({ ...event, at: new Date(Date.UTC(2026, 0, 1, 0, 0, second)).toISOString() }))
  const spans = new TraceRecorder().record({
    head: { id: randomUUID(), conversation: { keyJson: '"c"' } },
    state: foldEvents(events),
    responses: paidResponses(events),
    project: 'desk',
    presets: new Map([['aws', 'bedrock']]),
    content: [],
  })
  return spans.slice(1)
}

it('reports cached and reasoning tokens, and reasoning without what only its provider can read', () => {
  const parts = [
    { type: 'reasoning', text: 'Look it up.', echo: { signature: 'opaque' } },
    { type: 'reasoning', text: '', echo: { encrypted: 'opaque' } },
    { type: 'text', text: 'One moment.' },
    { type: 'call', id: 'c1', name: 'find', arguments: '{"q":1}' },
  ]
  const usage = { inputTokens: 100, cachedTokens: 60, cacheWriteTokens: 30, outputTokens: 20, reasoningTokens: 15 }
  const [{ attributes }] = chatsOf([
    'model.completed',
    { message: { role: 'assistant', parts }, finishReason: 'stop', usage },
  ])
  expect(attributes).toMatchObject({
    'gen_ai.provider.name': 'aws.bedrock',
    'gen_ai.usage.input_tokens': 100,
    'gen_ai.usage.cache_read.input_tokens': 60,
    'gen_ai.usage.cache_write.input_tokens': 30,
    'gen_ai.usage.output_tokens': 20,
    'gen_ai.usage.reasoning.output_tokens': 15,
  })
  expect(JSON.parse(attributes['gen_ai.output.messages'])).toEqual([
    {
      role: 'assistant',
      finish_reason: 'tool_call',
      parts: [
        { type: 'reasoning', content: 'Look it up.' },
        { type: 'text', content: 'One moment.' },
        { type: 'tool_call', id: 'c1', name: 'find', arguments: { q: 1 } },
      ],
    },
  ])
})

it('gives each model of a call that fell back its own tokens, also if the call then fails', () => {
  const [last, first] = chatsOf(
    ['model.retried', { usage: { inputTokens: 10, outputTokens: 1 }, model: { provider: 'other', name: 'last' } }],
    ['model.retried', { usage: { inputTokens: 20, outputTokens: 2 } }],
    ['model.failed', { error: { code: 'down', message: 'Down' } }],
  )
  expect(last).toMatchObject({
    name: 'chat last',
    attributes: { 'gen_ai.usage.input_tokens': 20, 'error.type': 'down' },
  })
  expect(first).toMatchObject({
    name: 'chat first',
    parentSpanContext: { spanId: last.spanContext().spanId },
    attributes: { 'gen_ai.usage.input_tokens': 10, 'baton.span.status': 'discarded' },
  })
})
