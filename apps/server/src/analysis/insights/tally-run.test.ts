import { expect, it } from 'vitest'
import { tallyRun } from './tally-run.ts'

const log = (...events: [second: number, type: string, spanId: string | null, fields?: object][]) =>
  events.map(([second, type, spanId, fields]) => ({
    type,
    spanId,
    at: new Date(second * 1000).toISOString(),
    ...fields,
  }))

const call = (second: number, spanId: string, name: string) => [
  [second, 'model.started', spanId, { model: { provider: 'p', name } }],
  [second + 1, 'model.completed', spanId, { usage: { inputTokens: 10, outputTokens: 1 } }],
]

it('leaves pauses out of the time, keeps tokens apart by model, and fails the top agent with its run', () => {
  const { agents, run } = tallyRun(
    log(
      [0, 'run.created', null, { agent: 'top', message: 'Hi' }],
      [5, 'run.started', null],
      [5, 'agent.started', 'a', { agent: 'top', agentId: 'top' }],
      ...call(5, 'a.m1', 'small'),
      [6, 'run.waiting', null],
      [3_600, 'run.started', null],
      ...call(3_600, 'a.m2', 'large'),
      [3_601, 'run.failed', null, { error: { code: 'limit', message: 'Too Long' } }],
    ),
  )
  const tokens = { agentId: 'top', providerJson: '"p"', inputTokens: 10, outputTokens: 1 }
  expect(agents[1].status).toBeUndefined()
  expect(agents).toMatchObject([
    { ...tokens, modelJson: '"small"', status: 'failed', workMs: 2_000 },
    { ...tokens, modelJson: '"large"' },
  ])
  expect(run.searchText).toMatch(/hi +too long/)
})

const rowsOf = (...events) =>
  tallyRun(log([0, 'agent.started', 'a', { agent: 'top', agentId: 'top' }], ...events)).agents

it('gives a discarded response to the model that wrote it, and the answer to the fallback', () => {
  const usage = (inputTokens: number, parts = {}) => ({ usage: { inputTokens, outputTokens: 5, ...parts } })
  const rows = rowsOf(
    [0, 'model.started', 'a.m1', { model: { provider: 'p', name: 'first' } }],
    [1, 'model.retried', 'a.m1', usage(10, { cacheWriteTokens: 8 })],
    [2, 'model.retried', 'a.m1', { ...usage(20, { cachedTokens: 8 }), model: { provider: 'p', name: 'down' } }],
    [3, 'model.retried', 'a.m1', { model: { provider: 'q', name: 'last' } }],
    [4, 'model.completed', 'a.m1', usage(40, { reasoningTokens: 3 })],
  )
  expect(rows).toMatchObject([
    { modelJson: '"first"', inputTokens: 30, outputTokens: 10, cachedTokens: 8, cacheWriteTokens: 8, responses: 2 },
    { modelJson: '"last"', providerJson: '"q"', inputTokens: 40, cachedTokens: 0, reasoningTokens: 3, responses: 1 },
  ])
})

it('keeps long prompts and other half hours apart, since they may have other prices', () => {
  const sized = (second: number, spanId: string, inputTokens: number) => [
    [second, 'model.started', spanId, { model: { provider: 'p', name: 'm' } }],
    [second, 'model.completed', spanId, { usage: { inputTokens, outputTokens: 1 } }],
  ]
  const rows = rowsOf(
    ...sized(0, 'a.m1', 30_000),
    ...sized(1, 'a.m2', 250_000),
    ...sized(1_799, 'a.m3', 30_000),
    ...sized(1_800, 'a.m4', 7),
  )
  expect(rows.map(({ inputTokens, longPromptTokens, usedAt }) => [inputTokens, longPromptTokens, usedAt])).toEqual([
    [60_000, 0, '1970-01-01T00:00:00.000Z'],
    [250_000, 250_000, '1970-01-01T00:00:00.000Z'],
    [7, 0, '1970-01-01T00:30:00.000Z'],
  ])
})
