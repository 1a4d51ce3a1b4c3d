import { expect, test } from 'vitest'
import { LogScript } from '../testing/log-script.ts'
import { outcomeOf } from './outcome-of.ts'

test('a call that a crash cut short is not shown as one that failed', () => {
  const script = new LogScript()
    .call('a.t1-0', 'refund', 'x')
    .call('a.t1-1', 'refund', 'y')
    .fail('tool.failed', 'a.t1-1')
  script.add('tool.failed', 'a.t1-0', { error: { code: 'outcome-unknown', message: 'Baton stopped.' } })
  expect(['a.t1-0', 'a.t1-1'].map((id) => outcomeOf(script.state, script.span(id)))).toEqual(['unknown', 'failed'])
})
