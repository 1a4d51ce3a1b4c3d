import { randomUUID } from 'node:crypto'
import { startSmtpServer } from '@baton/adapters/testing'
import { startSlack } from '@baton/adapters/testing/services'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { startBaton } from '../../api/server/start-baton.ts'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import { calling } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer, type TestServer } from '../../testing/test-server.ts'

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 })

/** Refunds with the message as its reason, or fails in the provider's words, which quote the customer. */
const script = ({ lastMessage: { role, content } }) => {
  if (role === 'tool') return content
  if (content.startsWith('Fail')) return { status: 400, body: { error: { message: `Bad request: ${content}` } } }
  return content === 'Hello' ? 'Hello' : calling(['refund', { reason: content }])
}

const agentsWith = (approval: unknown = true) => {
  const parameters = { type: 'object', properties: { reason: { type: 'string' } } }
  return {
    desk: { tools: { refund: { kind: 'custom', code: 'export default () => "Refunded"', parameters, approval } } },
  }
}

async function publish(baton: TestServer, name: string, secrets: object, rest: object) {
  const triggers = { web: { kind: 'chat', agent: 'desk', path: '/chat' } }
  const document = { format: 1, name, agents: agentsWith(), triggers, ...rest }
  expect((await baton.send('PUT', `/api/v1/projects/${name}`, document)).status).toBeLessThan(300)
  const { id: projectId } = await baton.trpc.projects.get.query({ name })
  for (const [secret, value] of Object.entries(secrets)) {
    await baton.send('PUT', `/api/v1/secrets/${secret}`, { value, hosts: ['127.0.0.1'], projects: [name] })
  }
  expect(await baton.send('POST', `/api/v1/projects/${name}/publish`)).toMatchObject({ status: 200 })
  baton.script = script
  return {
    projectId,
    document,
    run: (message: string) => baton.run(name, message, { draft: false }),
    state: () => baton.trpc.notifications.state.query({ projectId }),
  }
}

const newName = () => `shop-${randomUUID().slice(0, 8)}`

/** A stand-in whose secrets have names of their own, as the app of `notifications.slack`. */
async function slackApp(mode: 'socket' | 'events' = 'socket', projectUrl = '') {
  const slack = await startSlack(mode, projectUrl)
  onTestFinished(slack.close)
  const suffix = randomUUID().slice(0, 8)
  const own = (text: string) => text.replace(/SLACK_\w+/g, `$&_${suffix}`)
  const [{ kind: _, agent: __, ...app }, secrets] = JSON.parse(own(JSON.stringify([slack.trigger, slack.secrets])))
  const sent = (name: string) => slack.calls.flatMap(({ method, args }) => (method === `chat.${name}` ? args : []))
  const nth = (name: string, count: number) =>
    eventually(() => {
      expect(sent(name)).toHaveLength(count)
      return sent(name)[count - 1]
    })
  return {
    ...slack,
    app,
    secrets,
    sent,
    nth,
    click: (user: string, post, action_id = 'approve') =>
      slack.press(user, post, { action_id, value: /"value":"(.+?)"/.exec(post.blocks)?.[1] }),
    /** Presses, and returns what that person alone is told. */
    async refusal(user: string, post, action?: string) {
      const count = sent('postEphemeral').length
      await this.click(user, post, action)
      const answer = await nth('postEphemeral', count + 1)
      expect(answer.user).toBe(user)
      return answer.text
    },
  }
}

async function mailServer(options = {}) {
  const smtp = await startSmtpServer(options)
  onTestFinished(smtp.close)
  const subjects = () => smtp.received.map(({ subject }) => subject)
  return { ...smtp, subjects, secrets: { MAIL_PASSWORD: smtp.password } }
}

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)

  it('asks in Slack with no Slack trigger, lets only listed people decide, and closes each message', async () => {
    const slack = await slackApp()
    const notifications = { slack: { channel: 'C1', approvers: ['U1@example.com', 'u2@example.com'], ...slack.app } }
    const name = newName()
    const { run } = await publish(baton, name, slack.secrets, { notifications })
    await baton.run(name, 'In the draft')
    const waiting = await run('Too small')
    const post = await slack.nth('postMessage', 1)
    expect(post).toMatchObject({ channel: 'C1', unfurl_links: 'false', blocks: expect.stringContaining('Too small') })

    slack.users.U2 = { team_id: 'T2' }
    expect(await slack.refusal('U2', post)).toContain('must belong to this workspace')
    expect(await slack.refusal('U3', post)).toContain('u3@example.com is not among')
    expect((await baton.getRun(waiting.id)).status).toBe('waiting')
    await slack.click('U1', post)
    const update = await slack.nth('update', 1)
    expect(update).toMatchObject({ ts: post.ts, text: expect.stringMatching(/^Approved: Refund/) })
    expect(update.blocks).not.toContain('"button"')
    await eventually(async () => expect(await baton.getRun(waiting.id)).toMatchObject({ output: 'Refunded' }))
    expect(await slack.refusal('U1', post, 'reject')).toContain('Approved by Customer (u1@example.com), in Slack.')

    const long = await run('x'.repeat(3_000))
    expect(await slack.refusal('U1', await slack.nth('postMessage', 2))).toContain('too long to approve here')
    await baton.decide(long.approvals[0].id, { decision: 'reject' })
    expect((await slack.nth('update', 2)).text).toMatch(/^Rejected/)

    const cancelled = await run('Never mind')
    await slack.nth('postMessage', 3)
    await baton.send('POST', `/api/v1/runs/${cancelled.id}/cancel`)
    expect((await slack.nth('update', 3)).text).toMatch(/^Withdrawn/)
  })

  it('tells Slack and email that somebody waits for a person', async () => {
    const [smtp, slack] = [await mailServer(), await slackApp()]
    const email = { to: ['ada@example.com'], smtp: smtp.account }
    const notifications = { email, slack: { channel: 'C1', approvers: ['u1@example.com'], ...slack.app } }
    const agents = { desk: { tools: { ask: { kind: 'escalate' } } } }
    const { run } = await publish(baton, newName(), { ...smtp.secrets, ...slack.secrets }, { notifications, agents })
    baton.script = () => calling(['ask', { summary: 'Wants a manager' }])
    await run('Help')
    const { text, blocks } = await slack.nth('postMessage', 1)
    expect(text).toMatch(/^A person is needed/)
    expect(blocks).toMatch(/Wants a manager.*approvals\/conversations/)
    await eventually(() => expect(smtp.subjects()).toEqual([expect.stringContaining('A person is needed')]))
    expect(smtp.received[0]?.text).toMatch(/Wants a manager.*approvals\/conversations/s)
  })

  it('shows what the customer has written since, before it takes an approval from an older message', async () => {
    const [name, slack] = [newName(), await slackApp()]
    const notifications = { slack: { channel: 'C1', approvers: ['u1@example.com'], ...slack.app } }
    await publish(baton, name, slack.secrets, { notifications })
    const say = (message: string) =>
      baton.send('POST', `/p/${name}/chat/chat`, { sessionId: 's', message, queue: true, wait: false })
    await say('Too small')
    const post = await slack.nth('postMessage', 1)
    await say('Hello')
    expect(await slack.refusal('U1', post)).toContain('has written since')
    const update = await slack.nth('update', 1)
    expect(update.blocks).toMatch(/Written since by the customer.*Hello/)
    // The same press may be delivered twice.
    expect(await slack.refusal('U1', post)).toContain('has written since')
    await slack.click('U1', update)
    expect((await slack.nth('update', 2)).text).toMatch(/^Approved/)
  })

  it('neither sends an approval that waits nor takes a press, once only alerts are to go to Slack', async () => {
    const [name, slack] = [newName(), await slackApp()]
    const triggers = { team: { kind: 'slack', agent: 'desk', ...slack.app } }
    const settings = (only?: string) => ({
      triggers,
      notifications: { slack: { channel: 'C1', approvers: ['u1@example.com'], only } },
    })
    const { run, state } = await publish(baton, name, slack.secrets, settings())
    await run('Sent')
    const post = await slack.nth('postMessage', 1)
    slack.refuse('chat.postMessage', 'not_in_channel')
    await run('Held up')
    await eventually(async () => expect((await state()).failures).toHaveLength(1))

    await publish(baton, name, {}, settings('alerts'))
    await eventually(async () => expect((await state()).failures).toMatchObject([{ isRetried: false }]))
    expect(await slack.refusal('U1', post)).toContain('can no longer be decided in Slack')
  })

  it('sends each email once through an outage and a restart, and shows what fails', async () => {
    let isDown = true
    const smtp = await mailServer({ object: () => (isDown ? 451 : undefined) })
    const to = ['ada@example.com', 'nobody@example.com']
    const { run, state } = await publish(baton, newName(), smtp.secrets, {
      notifications: { email: { to, smtp: smtp.account } },
    })
    const { approvals } = await run('Too small')
    const failures = async () => (await state()).failures.map(({ address, isRetried }) => [address, isRetried]).sort()
    await eventually(async () =>
      expect(await failures()).toEqual([
        [to[0], true],
        [to[1], false],
      ]),
    )
    await baton.stop()
    isDown = false
    await baton.start()
    await eventually(async () => expect(await failures()).toEqual([[to[1], false]]))
    expect(smtp.received).toMatchObject([{ recipients: [to[0]], text: expect.stringContaining('Too small') }])

    const link = `/approvals/${approvals[0].id}?choice=approve`
    expect(smtp.received[0]?.html).toContain(`"${baton.url}${link}"`)
    await baton.send('GET', link)
    expect((await baton.trpc.approvals.get.query({ approvalId: approvals[0].id })).approval.status).toBe('waiting')
  })

  it('alerts once of failing runs, a spent cap, and a trigger that fails and recovers', async () => {
    const [smtp, slack] = [await mailServer(), await slackApp()]
    if (kind === 'postgres') {
      const env = { ...baton.storage.env, OPENAI_BASE_URL: baton.model.url, BATON_MODEL: 'scripted' }
      const address = { host: '127.0.0.1', port: 0 }
      const second = await startBaton({ address, dataDir: baton.storage.dataDir, worker: true, env })
      onTestFinished(() => second.close())
    }
    const name = newName()
    slack.refuse('auth.test', 'invalid_auth')
    const { run } = await publish(
      baton,
      name,
      { ...smtp.secrets, ...slack.secrets },
      {
        triggers: {
          web: { kind: 'chat', agent: 'desk', path: '/chat', dailyTokens: 1 },
          team: { kind: 'slack', agent: 'desk', ...slack.app },
        },
        notifications: { email: { to: ['ops@example.com'], only: 'alerts', smtp: smtp.account } },
      },
    )
    const has = (pattern: RegExp) => eventually(() => expect(smtp.subjects().join('\n')).toMatch(pattern))
    await has(/Team is failing/)
    slack.refuse('auth.test', undefined)
    await run('Too small')
    await baton.run(name, 'Fail in the draft')
    const { id } = await run('Fail, says a customer')
    await has(/1 run failed/)
    await Promise.all([run('Fail again'), run('Fail again')])
    for (let time = 0; time < 3; time++)
      await baton.send('POST', `/p/${name}/chat/chat`, { sessionId: 's', message: 'Hello' })
    await has(/Daily tokens/)
    await has(/recovered/)

    expect(smtp.subjects().sort()).toEqual([
      `1 run failed in ${name}`,
      `Daily tokens used up: Web in ${name}`,
      `The trigger Team has recovered in ${name}`,
      `The trigger Team is failing in ${name}`,
    ])
    const all = smtp.received.map(({ text, html }) => `${text}${html}`).join()
    for (const part of ['invalid_auth', 'refuses the request', `runs?run=${id}`]) expect(all).toContain(part)
    expect(all).not.toContain('customer')
  })
})

describe('with accounts', () => {
  const baton = setUpAccountsServer()

  it("takes a signed press only from a member who may decide and whom the tool names, through an admin's app", async () => {
    const name = newName()
    const slack = await slackApp('events', `${baton.url}/p/${name}`)
    const notifications = { slack: { channel: '#approvals' } }
    const triggers = { team: { kind: 'slack', agent: 'desk', ...slack.app } }
    await publish(baton, name, slack.secrets, { triggers })
    const people = { U1: await baton.member(name, 'approver'), U2: await baton.member(name, 'viewer') }
    Object.assign(people, { U3: await baton.member(name, 'builder') })
    for (const [id, { email }] of Object.entries(people)) slack.users[id] = { profile: { email } }
    const agents = agentsWith({ approvers: [people.U1.email, people.U2.email] })
    const { run, projectId } = await publish(baton, name, {}, { agents, triggers, notifications })
    await run('Too small')
    const post = await slack.nth('postMessage', 1)

    expect(await slack.refusal('U2', post)).toContain('is not an approver or a builder')
    expect(await slack.refusal('U3', post)).toContain(`Only ${people.U1.email} or`)
    expect(await slack.refusal('U4', post)).toContain('is not an approver or a builder')
    // A builder has chosen the API's address, and then one of the secrets.
    expect(await slack.refusal('U1', post)).toContain('only if an admin has set')
    await baton.send('PUT', '/api/v1/values/SLACK_API_URL', { value: slack.app.apiUrl })
    const { secret } = slack.app.signingSecret
    const signing = { name: secret, value: slack.secrets[secret], hosts: ['127.0.0.1'], giveTo: [projectId] }
    await baton.trpc.secrets.delete.mutate({ name: secret })
    await people.U3.trpc.secrets.set.mutate(signing)
    expect(await slack.refusal('U1', post)).toContain('only if an admin has set')
    await baton.trpc.secrets.set.mutate(signing)

    await slack.click('U1', post, 'reject')
    expect((await slack.nth('update', 1)).blocks).toContain(`Rejected by approver (${people.U1.email}), in Slack.`)
    const { items } = await baton.trpc.audit.list.query({ projectId })
    expect(items[0]).toMatchObject({
      action: 'approval.rejected',
      actorId: people.U1.id,
      detail: expect.stringContaining('in Slack'),
    })
  })

  it('takes signed presses for an app of its own, and none from the app of another project', async () => {
    const [name, otherName] = [newName(), newName()]
    const slack = await slackApp('events', `${baton.url}/p/${name}`)
    const other = await slackApp('events', `${baton.url}/p/${otherName}`)
    for (const { users } of [slack, other]) users.U1 = { profile: { email: 'admin@example.com' } }
    await publish(baton, otherName, other.secrets, {
      triggers: { team: { kind: 'slack', agent: 'desk', ...other.app } },
    })
    const { run, state } = await publish(baton, name, slack.secrets, {
      notifications: { slack: { channel: 'C1', ...slack.app } },
    })
    const { id, approvals } = await run('Too small')
    const post = await slack.nth('postMessage', 1)
    expect(await other.refusal('U1', post)).toContain('can no longer be decided in Slack')

    const actions = [{ action_id: 'approve', action_ts: '1', value: approvals[0].id }]
    const press = {
      type: 'block_actions',
      user: { id: 'U1' },
      container: { channel_id: 'C1', message_ts: post.ts },
      actions,
    }
    const body = `payload=${encodeURIComponent(JSON.stringify(press))}`
    const send = async (headers) =>
      (await fetch(`${baton.url}/p/${name}/slack-buttons`, { method: 'POST', body, headers })).status
    await eventually(async () => {
      expect(await send(slack.signed(body, 'guess'))).toBe(401)
      expect((await state()).buttonsFault).toMatch(/sign/)
    })
    expect(await send(slack.signed(body))).toBe(200)
    await eventually(async () => expect(await baton.getRun(id)).toMatchObject({ output: 'Refunded' }))
  })

  it('shares one connection among projects, and sends a test', async () => {
    const slack = await slackApp()
    slack.users.U1 = { profile: { email: 'admin@example.com' } }
    const notifications = { slack: { channel: 'C1', ...slack.app } }
    const [first, second] = [newName(), newName()]
    const projects = [await publish(baton, first, slack.secrets, { notifications })]
    await baton.send('PUT', `/api/v1/projects/${second}`, { format: 1, name: second })
    const projectIds = [await baton.idOf(first), await baton.idOf(second)]
    for (const [name, value] of Object.entries<string>(slack.secrets)) {
      await baton.trpc.secrets.set.mutate({ name, value, hosts: ['127.0.0.1'], giveTo: projectIds })
    }
    projects.push(await publish(baton, second, {}, { notifications }))
    for (const [index, { run }] of projects.entries()) {
      await run('Too small')
      await slack.click('U1', await slack.nth('postMessage', index + 1))
      expect((await slack.nth('update', index + 1)).text).toMatch(/^Approved/)
    }
    await eventually(() => expect(slack.connections()).toBe(1))

    const { projectId, document } = projects[0]
    const test = () => baton.trpc.notifications.test.mutate({ projectId, document, way: 'slack' })
    expect(await test()).toBe('Posted in C1. Signed in as @desk in Shop.')
    slack.refuse('chat.postMessage', 'not_in_channel')
    await expect(test()).rejects.toThrow('Invite the app to the channel.')
  })
})
