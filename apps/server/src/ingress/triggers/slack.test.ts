import { startSlack } from '@baton/adapters/testing/services'
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import { calling } from '../../testing/scripts.ts'
import { NOTICES } from './replies/notices.ts'

const MODES = ['socket', 'events'] as const
const PINGS = 'Hi <!channel> <@U1> @here [a <b>](https://example.com/?a=1&b=2) **done**'

const baton = setUpAccountsServer('embedded')
const apps = {}
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 })

async function appOf(mode) {
  const slack = await startSlack(mode, `${baton.url}/p/${mode}`)
  const who = { kind: 'custom', code: 'export default (_, { context }) => Object.values(context.user).join(" ")' }
  const agents = { desk: { memory: {}, tools: { who, remember: { kind: 'remember' } } } }
  // The server supplies the API's address, and one of the senders.
  const api = `API_${mode.toUpperCase()}`
  const senders = [...[1, 2, 5, 6, 7].map((id) => `U${id}`), { env: 'LEAD' }]
  const trigger = { ...slack.trigger, apiUrl: { env: api }, senders }
  const document = { format: 1, name: mode, agents, triggers: { slack: trigger } }
  await baton.send('PUT', `/api/v1/projects/${mode}`, document)
  const projectId = await baton.idOf(mode)
  for (const [name, value] of Object.entries(slack.secrets)) {
    await baton.trpc.secrets.set.mutate({ name, value, hosts: ['127.0.0.1'], giveTo: [projectId] })
  }
  const publish = () => baton.send('POST', `/api/v1/projects/${mode}/publish`)
  expect(await publish()).toMatchObject({ status: 409, body: { error: { message: expect.stringContaining(api) } } })
  await baton.send('PUT', `/api/v1/values/${api}`, { value: slack.trigger.apiUrl })
  await baton.send('PUT', '/api/v1/values/LEAD', { value: 'u8@example.com' })
  expect((await publish()).status).toBe(200)
  const posts = (channel) =>
    slack.calls.filter(({ method, args }) => method === 'chat.postMessage' && args.channel === channel)
  return {
    slack,
    posts,
    state: async () => (await baton.trpc.triggers.states.query({ projectId }))[0],
    test: () => baton.trpc.triggers.test.mutate({ projectId, document, name: 'slack' }),
    messages: async () => (await baton.trpc.runs.list.query({ projectId })).runs.map((run) => run.message),
    replied: (channel, replies) =>
      eventually(() => expect(posts(channel).map(({ args }) => [args.thread_ts, args.text])).toEqual(replies)),
  }
}

beforeAll(async () => {
  for (const mode of MODES) apps[mode] = await appOf(mode)
  for (const { state } of Object.values(apps)) {
    await eventually(async () => expect(await state()).toMatchObject({ status: 'listening' }))
  }
})
beforeEach(() => {
  baton.script = ({ lastMessage: { role, content }, body, toolNames }) => {
    if (content === 'Tools') return toolNames.join()
    if (role === 'tool') return content
    if (content === 'Who') return calling(['who'])
    if (content === 'Count') return `${body.messages.filter(({ role }) => role === 'user').length} so far`
    return content === 'Ping' ? PINGS : 'Noted'
  }
})
afterAll(async () => {
  await baton.stop()
  for (const { slack } of Object.values(apps)) await slack.close()
})

describe.concurrent.each(MODES)('by %s', (mode) => {
  it('answers a mention once and in its thread, goes on there, and leaves all else alone', async () => {
    const { slack, replied, messages } = apps[mode]
    const say = (fields) => slack.say({ channel: 'C1', text: 'Not for it', ...fields })
    const thread_ts = await say({ text: '<@UBOT> Count' })
    const mention = '<@UBOT> Not for it'
    slack.users.U9 = { is_bot: true }
    for (const fields of [
      {},
      { thread_ts: await say({}) },
      { thread_ts, text: '<@U2> Not for it' },
      { thread_ts, user: 'UBOT' },
      { thread_ts, user: 'U9' },
      { thread_ts, user: 'USLACKBOT' },
      { text: mention, bot_id: 'B2' },
      { text: mention, edited: { user: 'U1' } },
      { text: mention, subtype: 'channel_join' },
      { channel: 'D1', subtype: 'message_changed' },
    ]) {
      await say(fields)
    }
    await say({ thread_ts, text: 'Count', user: 'U2' })
    await replied('C1', [
      [thread_ts, '1 so far'],
      [thread_ts, '2 so far'],
    ])
    await slack.settled()
    expect((await messages()).join()).not.toContain('Not for it')
  })

  it('greets a bare mention, and then follows that thread', async () => {
    const { slack, replied } = apps[mode]
    const thread_ts = await slack.say({ channel: 'C2', text: '<@UBOT>' })
    await slack.say({ channel: 'C2', thread_ts, text: 'Count' })
    await replied('C2', [
      [thread_ts, NOTICES.welcome],
      [thread_ts, '1 so far'],
    ])
  })

  it('reads a thread that it is called into, as plain text', async () => {
    const { slack, replied, messages } = apps[mode]
    const text = 'a &lt;b&gt; &amp;lt; <#C9|help> <!here> <https://a.example|docs> <mailto:a@b.example|a@b.example>'
    const thread_ts = await slack.say({ channel: 'C3', text })
    await slack.say({ channel: 'C3', thread_ts, text: '<@UBOT>: tell <@U2>' })
    await replied('C3', [[thread_ts, 'Noted']])
    expect(await messages()).toContain(
      'tell @Customer\n\n[Earlier in this thread:\nCustomer: a <b> &lt; #help @here docs (https://a.example) a@b.example]',
    )
  })

  it('remembers a member in a direct message, and never where others read along', async () => {
    const { slack, replied } = apps[mode]
    const thread_ts = await slack.say({ channel: 'C40', text: '<@UBOT> Tools' })
    await slack.say({ channel: 'D40', text: 'Tools' })
    await replied('C40', [[thread_ts, 'who']])
    await replied('D40', [[undefined, 'who,remember']])
  })

  it('calls nobody and unfurls nothing', async () => {
    const { slack, replied, posts } = apps[mode]
    await slack.say({ channel: 'D4', text: 'Ping' })
    await replied('D4', [
      [undefined, 'Hi &lt;!channel&gt; &lt;@U1&gt; @here <https://example.com/?a=1&amp;b=2|a &lt;b&gt;> *done*'],
    ])
    expect(posts('D4')[0].args).toMatchObject({ link_names: 'false', unfurl_links: 'false', unfurl_media: 'false' })
  })

  it('gives tools an email address only if it is confirmed, and from its own workspace', async () => {
    const { slack, replied } = apps[mode]
    Object.assign(slack.users, { U6: { team_id: 'T2' }, U7: { is_email_confirmed: false } })
    for (const id of [5, 6, 7]) await slack.say({ channel: `D${id}`, user: `U${id}`, text: 'Who' })
    await replied('D5', [[undefined, 'U5 Customer <mailto:u5@example.com|u5@example.com>']])
    await replied('D6', [[undefined, 'U6 Customer']])
    await replied('D7', [[undefined, 'U7 Customer']])
  })
})

it('answers nobody but its senders, of whom a value may name one', async () => {
  const { slack, replied, state, posts } = apps.events
  for (const id of [3, 8]) await slack.say({ channel: `D1${id}`, user: `U${id}`, text: 'Count' })
  await replied('D18', [[undefined, '1 so far']])
  expect([posts('D13'), (await state()).faults]).toEqual([[], 1])
})

it('answers the challenge with which Slack verifies the URL', async () => {
  const body = JSON.stringify({ type: 'url_verification', challenge: 'abc123' })
  const ask = (headers) => fetch(`${baton.url}/p/events/slack`, { method: 'POST', body, headers })
  expect(await (await ask(apps.events.slack.signed(body))).text()).toBe('abc123')
  expect((await ask({})).status).toBe(401)
})

it('names the scopes that the app lacks', async () => {
  const { slack, test } = apps.events
  slack.scopes.delete('groups:history')
  expect(await test()).toMatch(/^Signed in as @desk in Shop. The app lacks groups:history \(to follow threads/)
  slack.scopes.delete('chat:write')
  await expect(test()).rejects.toThrow('The app lacks chat:write (to reply) and groups:history')
  slack.scopes.add('chat:write')
})

it('moves to a new socket when Slack retires one, and acknowledges nothing that it has not stored', async () => {
  const { slack, replied, state } = apps.socket
  const opened = () => slack.calls.filter(({ method }) => method === 'apps.connections.open').length
  const before = opened()
  slack.disconnect('refresh_requested')
  await eventually(() => expect(opened()).toBe(before + 1))

  slack.refuse('users.info', 'internal_error')
  await slack.say({ channel: 'D8', user: 'U8', text: 'Count' })
  await eventually(async () => expect((await state()).detail).toContain('internal_error'))
  expect(slack.unacknowledged.size).toBe(1)
  slack.refuse('users.info', undefined)
  await replied('D8', [[undefined, '1 so far']])
  await eventually(() => expect([slack.unacknowledged.size, slack.connections()]).toEqual([0, 1]))
})
