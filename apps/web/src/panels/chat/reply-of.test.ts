import { expect, test } from 'vitest'
import { handedToSequence, LogScript, twoDelegations } from '../../run-view/testing/log-script.ts'
import { replyOf } from './reply-of.ts'

const error = { code: 'test', message: 'It broke.' }

function stream(script: LogScript, text: string, { spanId = 'a.m1', attempt = 0, offset = 0 } = {}) {
  script.log.add({ type: 'model.delta', spanId, attempt, offset, text })
  return replyOf(script.log)
}

test('the text so far, sent again after a reconnection, is not doubled', () => {
  const script = new LogScript().startChat('a.m1')
  stream(script, 'Yes, ')
  expect(stream(script, 'Yes, it can')).toBe('Yes, it can')
})

test('a retry takes back what the failed attempt said', () => {
  const script = new LogScript().startChat('a.m1')
  stream(script, 'Half an')
  expect(replyOf(script.add('model.retried', 'a.m1', { error, delayMs: 0 }).log)).toBeUndefined()
  expect(stream(script, 'Whole', { attempt: 1 })).toBe('Whole')
})

test('half an answer is not shown once the run has failed', () => {
  const script = new LogScript().startChat('a.m1')
  stream(script, 'Half an')
  expect(replyOf(script.add('run.failed', null, { error }).log)).toBeUndefined()
})

test("a sub-agent's text is never the reply", () => {
  expect(stream(twoDelegations(), 'For my caller', { spanId: 'a.t1-0.a.m1' })).toBeUndefined()
})

test('after a hand-off to a sequence, only the text of its last stage is the reply', () => {
  const script = handedToSequence()
  expect(stream(script, 'A draft', { spanId: 'a.h1.n1.m1' })).toBeUndefined()
  script.agent('a.h1.n2', { agent: 'edit', task: 'A draft' }).startChat('a.h1.n2.m1')
  expect(stream(script, 'Edited', { spanId: 'a.h1.n2.m1' })).toBe('Edited')
})

test('a typed answer shows only when it is whole', () => {
  const script = new LogScript({ answerType: { type: 'boolean' } }).startChat('a.m1')
  expect(stream(script, 'fal')).toBeUndefined()
  expect(replyOf(script.add('run.completed', null, { output: false }).log)).toBe(false)
})
