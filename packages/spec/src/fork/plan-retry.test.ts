import { expect, it } from 'vitest'
import { describeEffects, effectsOf, foldEvents, newEvent, planRetry } from '../index.ts'

const projectWith = (tool, role = 'Desk') => ({
  format: 1,
  name: 'p',
  agents: { desk: { role, tools: { pay: tool } } },
})
const custom = projectWith({ kind: 'custom', code: '' })
const started = (id, more = {}) =>
  newEvent('tool.started', id, { tool: 'pay', toolKind: 'custom', arguments: {}, ...more })
const paid = (id) => [
  started(id),
  newEvent('tool.dispatched', id, {}),
  newEvent('tool.completed', id, { output: 'PIN' }),
]
const logOf = (...events) => [
  newEvent('run.created', null, { agent: 'desk', message: 'Hi', context: { user: { plan: 'pro' } }, signedIn: true }),
  newEvent('agent.started', 'a', { agent: 'desk', agentId: 'desk', task: 'Hi' }),
  newEvent('model.started', 'a.m1', { model: { name: 'm' } }),
  newEvent('model.completed', 'a.m1', {}),
  ...events,
  newEvent('run.cancelled', null, {}),
]
const retry = (events, project = custom, now = project, user = undefined) =>
  foldEvents(planRetry({ id: 'first', project, events }, now, user))

it("tells a result only to the agent whose model asked for it, and a before step's to none", () => {
  const effects = effectsOf(foldEvents(logOf(...paid('a.t0-0'), ...paid('a.t1-0'))))
  const told = (reader) => describeEffects(effects, reader).split('\n').slice(1)
  expect(told('desk')).toEqual(['- pay {} was done', '- pay {} was done, and returned "PIN"'])
  expect(told('caller')).toEqual(['- pay {} was done', '- pay {} was done'])
})

it('prepares again a call that nobody has decided, but not one that a fork was inside', () => {
  const asked = (more) => [
    started('a.t1-1', { inputs: { id: 'old' } }),
    newEvent('approval.requested', 'a.t1-1.p', more),
  ]
  expect([...retry(logOf(...paid('a.t1-0'), ...asked({}))).spans.keys()]).toEqual(['a', 'a.m1', 'a.t1-0'])
  expect(() => retry(logOf(...asked({ begunWith: {} })))).toThrow('before its call was approved')
})

it('starts over after an edit, with new keys, unless an idempotent write was made', () => {
  const afterEdit = (...begun) => {
    const log = logOf(started('a.t1-0'), ...begun, newEvent('tool.completed', 'a.t1-0', { output: 1 }))
    const { spans, retryOf } = retry(log, custom, projectWith(custom.agents.desk.tools.pay, 'Edited'))
    return [spans.size, retryOf.firstRunId]
  }
  expect(afterEdit(newEvent('tool.dispatched', 'a.t1-0', { idempotent: true }))).toEqual([3, 'first'])
  expect(afterEdit()).toEqual([0, undefined])
})

it('makes again a write that was cut off only if it is idempotent', () => {
  const cutOff = (fields) => retry(logOf(started('a.t1-0'), newEvent('tool.dispatched', 'a.t1-0', fields)))
  expect([cutOff({ idempotent: true }).spans.has('a.t1-0'), cutOff({}).spans.get('a.t1-0').dispatched]).toEqual([
    false,
    true,
  ])
})

it('goes on with what is known of the caller now', () => {
  expect(retry(logOf(), custom, custom, { plan: 'free' }).context).toEqual({ user: { plan: 'free' } })
})
