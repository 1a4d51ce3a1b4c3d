import { expect, test } from 'vitest'
import { LogScript, twoDelegations } from '../testing/log-script.ts'
import { consequenceOf, deepestFailure } from './deepest-failure.ts'

const withFailedSpecialist = () =>
  twoDelegations().fail('model.failed', 'a.t1-1.a.m1').fail('agent.failed', 'a.t1-1.a').fail('tool.failed', 'a.t1-1')

test("a specialist's failure is traced to its model call, and did not end the run", () => {
  const script = withFailedSpecialist()
  expect(deepestFailure(script.state)?.id).toBe('a.t1-1.a.m1')
  expect(consequenceOf(script.state, script.span('a.t1-1.a.m1'))).toMatch(/^Lead got this .* did not end the run/)
})

test('what ended the run comes before a deeper failure that it survived', () => {
  const script = withFailedSpecialist().startChat('a.m2').fail('model.failed', 'a.m2').fail('agent.failed', 'a')
  expect(deepestFailure(script.state)?.id).toBe('a.m2')
  expect(consequenceOf(script.state, script.span('a.m2'))).toBe('This ended the run.')
})

test('a limit that ends the run is not blamed on the tool that failed before it', () => {
  expect(deepestFailure(withFailedSpecialist().fail('agent.failed', 'a').state)?.id).toBe('a')
})

test('a rejected call is no failure', () => {
  const script = new LogScript().call('a.t1-0', 'refund', 'x').ask('a.t1-0').decide('a.t1-0', 'reject')
  expect(deepestFailure(script.fail('tool.failed', 'a.t1-0').state)).toBeUndefined()
})

test('a summary that failed did not end the run', () => {
  const model = { provider: 'test', name: 'small' }
  const script = new LogScript().add('model.started', 'a.s', { model, purpose: 'summary' }).fail('model.failed', 'a.s')
  expect(consequenceOf(script.state, script.span('a.s'))).toMatch(/went on without a new summary/)
})
