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
  const tokens = { agentId: 'top', inputTokens: 10, outputTokens: 1 }
  expect(agents).toEqual([
    { ...tokens, modelJson: '"small"', status: 'failed', workMs: 2_000 },
    { ...tokens, modelJson: '"large"' },
  ])
  expect(run.searchText).toMatch(/hi +too long/)
})
