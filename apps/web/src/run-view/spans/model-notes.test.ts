import type { EventFields, ModelSpan } from '@baton/spec'
import { expect, test } from 'vitest'
import { LogScript } from '../testing/log-script.ts'
import { isThinking, modelNotes, setbacksOf, waitNote } from './model-notes.ts'

function startCall() {
  const script = new LogScript().startChat('a.m1')
  const retry = (code: string, fields: Partial<EventFields['model.retried']> = {}) =>
    script.add('model.retried', 'a.m1', { error: { code, message: `${code}.` }, delayMs: 100, ...fields })
  return { log: script.log, call: script.span('a.m1') as ModelSpan, retry }
}

test('a silent call names its model after a while, until reasoning comes', () => {
  const { log, call } = startCall()
  expect(waitNote(log, call, 3_000)).toBeUndefined()
  expect(waitNote(log, call, 4_000)).toBe('Waiting for small (test)…')

  log.add({ type: 'reasoning.delta', spanId: 'a.m1', attempt: 0, offset: 0, text: 'Hm' })
  expect([waitNote(log, call, 5_000), isThinking(log, call)]).toEqual([undefined, true])
  log.add({ type: 'model.delta', spanId: 'a.m1', attempt: 0, offset: 0, text: 'Yes' })
  expect(isThinking(log, call)).toBe(false)
})

test('turns in a queue are one setback, and no attempts', () => {
  const { log, call, retry } = startCall()
  for (const code of ['model-queued', 'model-queued', 'model-server-error', 'model-queued']) retry(code)
  expect(setbacksOf(call)).toMatchObject([
    { kind: 'queued', times: 3, delayMs: 300 },
    { kind: 'failed', attempt: 1 },
  ])
  expect(waitNote(log, call, 0)).toBe('Waiting its turn: test is limiting requests.')
})

test('each fallback names the model that it took over from', () => {
  const { call, retry } = startCall()
  retry('model-server-error')
  retry('model-server-error', { model: { provider: 'spare', name: 'medium' } })
  retry('model-queued', { model: { provider: 'last', name: 'large' } })
  expect(modelNotes(call).map(({ text }) => text)).toEqual([
    'medium (spare) took over from small (test): model-server-error.',
    'large (last) took over from medium (spare): model-queued.',
  ])
})
