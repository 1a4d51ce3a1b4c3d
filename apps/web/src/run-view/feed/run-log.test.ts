import { expect, test } from 'vitest'
import { spanDurationMs } from '../spans/span-time.ts'
import { LogScript } from '../testing/log-script.ts'

test('events that come twice are folded once', () => {
  const { log, events } = new LogScript().chat('a.m1')
  for (const event of events) log.add(event)
  expect(log.state.usage).toEqual({ inputTokens: 10, outputTokens: 2 })
  expect(log.state.spans.get('a')?.childIds).toEqual(['a.m1'])
})

test('a wait counts for the approval, and not for the work around it', () => {
  const script = new LogScript()
    .after(100)
    .call('a.t1-0', 'refund', 'x')
    .ask('a.t1-0')
    .add('run.waiting', null, { approvalIds: [] })
  const duration = (id: string, nowMs: number) => spanDurationMs(script.span(id), script.log.pauses, nowMs)
  expect(duration('a', 30_000)).toBe(100)

  script.after(60_000).decide('a.t1-0', 'approve').after(20).add('run.started', null, {})
  expect(script.log.pauses).toEqual([{ fromMs: 100, toMs: 60_120 }])
  expect(duration('a', 60_170)).toBe(150)
  expect(duration('a.t1-0.p', 60_170)).toBe(60_000)
})

test('the time that the server was down is a pause', () => {
  const { log } = new LogScript().after(5).startChat('a.m1').after(9000).add('run.started', null, {})
  expect(log.pauses).toEqual([{ fromMs: 5, toMs: 9005 }])
})

test('stopping a run that waits ends its pause', () => {
  const { log } = new LogScript().add('run.waiting', null, { approvalIds: [] }).after(70).add('run.cancelled', null, {})
  expect(log.pauses).toEqual([{ fromMs: 0, toMs: 70 }])
})
