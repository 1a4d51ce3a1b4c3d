import { expect, test } from 'vitest'
import { spanTitle } from '../spans/span-title.ts'
import { handedToSequence, LogScript, twoDelegations } from '../testing/log-script.ts'
import { executionSteps } from './execution-steps.ts'

test("a sub-agent's steps stand below its delegation, however they overlapped", () => {
  const steps = executionSteps(twoDelegations().state)
  expect(steps.map(({ span, level, agent, preview }) => [span.id, level, agent, preview])).toEqual([
    ['a.m1', 0, undefined, ''],
    ['a.t1-0', 0, 'returns', 'Can order 20817 go back?'],
    ['a.t1-0.a.m1', 1, undefined, ''],
    ['a.t1-1', 0, 'shipping', 'How long is delivery?'],
    ['a.t1-1.a.m1', 1, undefined, ''],
  ])
})

test('hand-offs, stages and before steps are listed in order, the skipped ones too', () => {
  const steps = executionSteps(handedToSequence().state)
  expect(steps.map(({ span, skipped, level }) => [skipped?.tool ?? spanTitle(span), level])).toEqual([
    ['Chat', 0],
    ['Execute Tool toFlow', 0],
    ['Hand-off to flow', 0],
    ['Stage 1 draft', 0],
    ['signIn', 1],
    ['Before Step lookUp', 1],
    ['Chat', 1],
  ])
})

test('a step shows the task as the approver left it', () => {
  const script = new LogScript().call('a.t1-0', 'refund', 'Refund all').ask('a.t1-0')
  script.decide('a.t1-0', 'approve', { task: 'Refund half' })
  expect(executionSteps(script.state).map(({ preview }) => preview)).toEqual(['Refund half'])
})
