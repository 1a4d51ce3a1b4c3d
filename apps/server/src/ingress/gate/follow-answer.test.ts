import { newEvent } from '@baton/spec'
import { expect, it } from 'vitest'
import { followAnswer } from './follow-answer.ts'

const started = (fields) => [
  newEvent('agent.started', 'a', { agent: 'desk', agentId: 'desk', instructions: [], hasContext: true, ...fields }),
  newEvent('model.started', 'a.m1', { model: { provider: 'local', name: 'scripted' } }),
]

const delta = (attempt, text) => ({ type: 'model.delta', spanId: 'a.m1', attempt, offset: 0, text })

async function heard(...batches) {
  const all = []
  for await (const batch of followAnswer(batches, ({ status, output }) => ({ status, message: output })))
    all.push(...batch)
  return all.filter(({ type }) => type !== 'status').map(({ type, text }) => text ?? type)
}

it('takes back the words of an attempt that is retried', async () => {
  const retried = newEvent('model.retried', 'a.m1', { error: { code: 'cut', message: '' }, delayMs: 0 })
  const completed = newEvent('run.completed', null, { output: 'No, sorry.' })
  expect(await heard(started(), [delta(0, 'Yes')], [retried], [delta(1, 'No')], [completed])).toEqual([
    'Yes',
    'reset',
    'No',
    ', sorry.',
  ])
})

it('holds a typed answer until it has been checked', async () => {
  expect(await heard(started({ answerType: { type: 'object' } }), [delta(0, '{"ok":')])).toEqual([])
})
