import { describe, expect, it } from 'vitest'
import { checkProject } from '../checks/check-project.ts'
import { renameAgent } from '../edits/agent-edits.ts'
import { renameResource } from '../edits/resource-edits.ts'
import { allowsSender } from './channel-keys.ts'
import { nextTimes } from './schedule/schedule-times.ts'
import { taskFor } from './task-for.ts'

const projectWith = (triggers) => ({
  format: 1,
  name: 'shop',
  agents: { desk: {} },
  variables: { team: { type: 'string', default: 'Returns' } },
  triggers,
})
const schedule = (keys) => ({ kind: 'schedule', agent: 'desk', cron: '0 9 * * *', ...keys })
const http = (keys) => ({ kind: 'http', agent: 'desk', ...keys })

it.each([
  [schedule({ cron: '0 0 9 * * *' }), 'invalid-cron', 'cron', 'five fields'],
  [schedule({ cron: '' }), 'invalid-cron', 'cron', 'five fields'],
  [schedule({ cron: '2099-01-01T09:00:00' }), 'invalid-cron', 'cron', 'five fields'],
  [schedule({ cron: '0 25 * * *' }), 'invalid-cron', 'cron', '"25" cannot be the hour'],
  [schedule({ cron: '0 9 30 2 *' }), 'invalid-cron', 'cron', 'never comes'],
  [schedule({ timeZone: 'Berlin' }), 'invalid-time-zone', 'timeZone', 'Europe/Berlin'],
  [schedule({ task: '{{ event.dat }}' }), 'unknown-event-field', 'task', 'date'],
  [http({ path: '/in', task: '{{ vars.tean }}' }), 'unknown-variable', 'task', 'team'],
  [http({ path: '/in', access: 'token' }), 'missing-token-secret', 'tokenSecret', 'secret'],
  [http(), 'duplicate-path', 'path', '"chat" has the path /desk'],
  [http({ path: '/desk/chat' }), 'duplicate-path', 'path', '"chat" answers POST /desk/chat'],
])('%j has the problem %s', (trigger, code, field, words) => {
  expect(checkProject(projectWith({ chat: { kind: 'chat', agent: 'desk' }, t: trigger }))).toMatchObject([
    { code, path: `triggers.t.${field}`, message: expect.stringContaining(words) },
  ])
})

it('takes a schedule with stray spaces, names or a nickname', () => {
  const spaced = schedule({ cron: ' 0  9 * * mon-FRI\r\n', timeZone: ' Europe/Berlin ' })
  expect(checkProject(projectWith({ spaced, named: schedule({ cron: '@daily' }) }))).toEqual([])
})

it('follows the renames of a variable and an agent, and keeps its path', () => {
  const project = projectWith({ a: http({ task: 'For {{ vars.team }}' }), b: schedule() })
  renameResource(project, 'variables', 'team', 'group')
  renameAgent(project, 'desk', 'lobby')
  expect(project.triggers).toStrictEqual({
    a: http({ agent: 'lobby', path: '/desk', task: 'For {{ vars.group }}' }),
    b: schedule({ agent: 'lobby' }),
  })
})

it.each([
  [undefined, { id: 7 }, '{"id":7}'],
  [' ', 'Plain text', 'Plain text'],
  ['{{ vars.team }}: {{ event.items.0.sku }}{{ event.none }}', { items: [{ sku: 'A1' }] }, 'Returns: A1'],
  ['{{ event.note }}', { note: '{{ vars.team }}' }, '{{ vars.team }}'],
])('the task %j over %j is %s', (task, event, filled) => {
  expect(taskFor(projectWith({}), http({ task }), event)).toBe(filled)
})

describe('in Berlin, where 02:00 to 03:00 is skipped on 28 March 2027 and repeated on 31 October', () => {
  it.each([
    ['30 2 * * *', '2027-03-27T00:00Z', ['03-27T01:30', '03-28T01:00', '03-29T00:30']],
    ['30 2 * * *', '2027-10-30T00:00Z', ['10-30T00:30', '10-31T00:30', '11-01T01:30']],
    ['30 2,14 * * *', '2027-03-28T00:00Z', ['03-28T01:00', '03-28T12:30', '03-29T00:30']],
    ['30 2,14 * * *', '2027-10-31T00:00Z', ['10-31T00:30', '10-31T13:30', '11-01T01:30']],
    ['30 * * * *', '2027-10-31T00:00Z', ['10-31T00:30', '10-31T01:30', '10-31T02:30']],
  ])('%s after %s is due at %j UTC', (cron, after, times) => {
    const due = nextTimes({ cron, timeZone: 'Europe/Berlin' }, new Date(after), 3)
    expect(due.map((time) => time.toISOString().slice(5, 16))).toEqual(times)
  })
})

const telegram = (keys) => ({ kind: 'telegram', agent: 'desk', token: { secret: 'BOT' }, ...keys })
const kafka = (keys) => ({
  kind: 'kafka',
  agent: 'desk',
  brokers: ' a.example:9092,b.example:9092 ',
  topic: 'orders',
  ...keys,
})

it.each([
  [telegram({ token: undefined }), 'missing-setting', 'token'],
  [telegram({ apiUrl: 'api.telegram.org' }), 'invalid-url', 'apiUrl'],
  [telegram({ apiUrl: 'https://me:secret@proxy.example' }), 'invalid-url', 'apiUrl'],
  [telegram({ mode: 'webhook', path: '/desk/chat' }), 'duplicate-path', 'path'],
  [kafka({ groupId: ' ' }), 'duplicate-source', 'topic'],
  [kafka({ groupId: 'other', brokers: 'SASL_SSL://a.example:9092' }), 'invalid-setting', 'brokers'],
  [kafka({ groupId: 'other', username: 'baton' }), 'missing-setting', 'password'],
  [kafka({ groupId: 'other', task: '{{ event.body }}' }), 'unknown-event-field', 'task'],
])('%j has the problem %s in %s', (trigger, code, field) => {
  const project = projectWith({ chat: { kind: 'chat', agent: 'desk' }, orders: kafka(), t: trigger })
  expect(checkProject(project)).toMatchObject([{ code, path: `triggers.t.${field}` }])
})

it.each([
  [[], true],
  [[42], true],
  [[' @Shop_Fan'], true],
  [['+49 (30) 123-456'], true],
  [['Admin', '4'], false],
])('the senders %j allow one of them: %s', (senders, isAllowed) => {
  expect(allowsSender({ senders }, { id: '42', name: 'Admin', username: 'shop_fan', phone: '4930123456' })).toBe(
    isAllowed,
  )
})
