import { expect, test } from 'vitest'
import { handedToSequence, LogScript, twoDelegations } from '../testing/log-script.ts'
import { activityOf, nodeOfSpan } from './run-activity.ts'

test('agents and tools are lit until they end', () => {
  const script = twoDelegations().fail('tool.failed', 'a.t1-0')
  expect(Object.fromEntries(activityOf(script.state))).toEqual({
    lead: 'running',
    'lead.shippingTool': 'running',
    shipping: 'running',
  })
  expect(activityOf(script.add('run.cancelled', null, {}).state).size).toBe(0)
})

test('a hand-off and a stage are lit while their agents work, and the agent that handed off is not', () => {
  expect([...activityOf(handedToSequence().state).keys()]).toEqual(['flow', 'lead.toFlow', 'draft', 'flow.1'])
})

test('a tool shows as waiting while any of its calls does', () => {
  const { state } = new LogScript().call('a.t1-0', 'refund', 'x').ask('a.t1-0').call('a.t1-1', 'refund', 'y')
  expect(activityOf(state).get('lead.refund')).toBe('waiting')
})

test('a model call belongs to its agent, and an approval to its tool', () => {
  const script = twoDelegations().call('a.t1-0.a.t1-0', 'refund', 'x').ask('a.t1-0.a.t1-0')
  expect(nodeOfSpan(script.state, script.span('a.t1-0.a.m1'))).toBe('returns')
  expect(nodeOfSpan(script.state, script.span('a.t1-0.a.t1-0.p'))).toBe('returns.refund')
})

test('an agent goes by its id, so an old trace finds it after a rename', () => {
  const { state } = new LogScript({ agent: 'newName', agentId: 'firstName' })
  expect([...activityOf(state).keys()]).toEqual(['firstName'])
})
