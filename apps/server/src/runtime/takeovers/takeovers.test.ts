import type { ScriptedRequest } from '@baton/adapters/testing'
import type { CallersView, Project, Session } from '@baton/spec'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startBaton } from '../../api/server/start-baton.ts'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import type { ApiClient } from '../../testing/api-client.ts'
import { freePort } from '../../testing/free-port.ts'
import { calling, gate, hang } from '../../testing/scripts.ts'
import { onEachDatabase } from '../../testing/test-server.ts'

const desk = (askForPerson: object = {}): Partial<Project> => ({
  agents: {
    desk: {
      role: 'Desk',
      instructions: 'Help.',
      tools: {
        askForPerson: { kind: 'escalate', ...askForPerson },
        refund: { kind: 'function', function: 'calculate', approval: true },
      },
    },
  },
  triggers: { chat: { kind: 'chat', agent: 'desk', path: '/desk' } },
})

const script = ({ lastMessage }: ScriptedRequest) => {
  if (lastMessage.content?.endsWith('A person!')) return calling(['askForPerson', { summary: 'Wants a refund.' }])
  return lastMessage.content === 'Refund!' ? calling(['refund', { expression: '1' }]) : 'At your service.'
}

onEachDatabase((kind) => {
  const baton = setUpAccountsServer(kind)

  async function openShop(document = desk()) {
    baton.script = script
    const name = await baton.createProject(document)
    const projectId = await baton.idOf(name)
    await baton.trpc.projects.publish.mutate({ id: projectId })
    const customer = await baton.key(name)
    const path = `/p/${name}/desk`
    const session = async () => (await customer.send<Session>('GET', `${path}/sessions/s`)).body
    return {
      name,
      projectId,
      session,
      say: async (message: string, wait = true) =>
        (await customer.send<CallersView>('POST', `${path}/chat`, { sessionId: 's', message, wait })).body,
      lines: async () => (await session()).messages.map(({ message }) => message),
      listen: (url: string, signal: AbortSignal) => fetch(`${url}${path}/sessions/s/events`, { ...customer, signal }),
      async ref() {
        const [run] = (await baton.trpc.runs.list.query({ projectId })).runs
        return baton.trpc.takeovers.ofRun.query({ runId: run?.id ?? '' })
      },
    }
  }

  async function startSecondServer(): Promise<string> {
    const { dataDir, env } = baton.storage
    const address = { host: '127.0.0.1', port: await freePort() }
    const url = `http://127.0.0.1:${address.port}`
    const { close } = await startBaton({ address, dataDir, worker: false, env: { ...env, BATON_PUBLIC_URL: url } })
    onTestFinished(close)
    return url
  }

  const told = () => baton.model.requests.at(-1)?.lastMessage.content

  test('a person answers in place of the agent, which then knows what was said', async () => {
    const shop = await openShop()
    const [ann, bob] = [await baton.member(shop.name, 'approver'), await baton.member(shop.name, 'builder')]
    // On Postgres, the customer listens at a second server, and one of the two works there.
    if (kind === 'postgres') bob.url = await startSecondServer()
    const hangUp = new AbortController()
    const news = (await shop.listen(bob.url, hangUp.signal)).body?.pipeThrough(new TextDecoderStream()).getReader()
    const changed = async () => {
      while (!(await news?.read())?.value?.includes('{"type":"changed"}'));
    }
    await changed()

    expect(await shop.say('A person!')).toMatchObject({ takeover: { state: 'waiting' }, notice: { code: 'asked' } })
    await changed()
    expect(await shop.say('Hello?')).toEqual({ message: '', takeover: { state: 'waiting' } })
    expect(await ann.trpc.takeovers.list.query()).toMatchObject([{ state: 'waiting', summary: 'Wants a refund.' }])

    const ref = await shop.ref()
    const tries = await Promise.allSettled([ann, bob].map(({ trpc }) => trpc.takeovers.take.mutate(ref)))
    const [winner, loser] = tries[0]?.status === 'fulfilled' ? [ann, bob] : [bob, ann]
    expect(tries.flatMap((tried) => ('reason' in tried ? tried.reason.message : []))).toEqual([
      expect.stringContaining(winner.email),
    ])
    const reply = ({ trpc }: ApiClient, text: string, key: string) => trpc.takeovers.reply.mutate({ ...ref, text, key })
    await expect(reply(loser, 'Mine.', 'a')).rejects.toThrow('has this conversation')
    await Promise.all([reply(winner, 'You get €5.', 'b'), reply(winner, 'You get €5.', 'b')])
    await changed()
    hangUp.abort()

    const { holder: from } = await loser.trpc.takeovers.get.query(ref)
    await loser.trpc.takeovers.take.mutate({ ...ref, from })
    await expect(winner.trpc.takeovers.handBack.mutate(ref)).rejects.toThrow(loser.email)
    expect((await baton.trpc.audit.list.query({})).items[0]).toMatchObject({ detail: `From ${from}` })
    await loser.trpc.takeovers.handBack.mutate(ref)

    const session = await shop.session()
    expect(session.takeover).toBeUndefined()
    expect(session.messages.map((said) => said.notice?.code ?? said.message)).toEqual([
      'A person!',
      'asked',
      'Hello?',
      'joined',
      'You get €5.',
      'joined',
      'left',
    ])
    expect(JSON.stringify(session)).not.toContain('@')
    expect(baton.model.requests).toHaveLength(1)

    // The agent has no memory, and so is told with each message.
    for (const message of ['Thanks.', 'Bye.']) {
      expect((await shop.say(message)).message).toBe('At your service.')
      expect(told()).toMatch(/user wrote: "Hello\?".*a person on the team, wrote: "You get €5\."/s)
    }
    expect((await baton.trpc.runs.list.query({ projectId: shop.projectId })).runs).toHaveLength(3)
  })

  test('taking over stops the run at work, and keeps the messages behind it', async () => {
    const shop = await openShop()
    const asked = gate()
    baton.script = (request) => {
      asked.open()
      return hang(request)
    }
    await shop.say('One', false)
    await asked.opened
    await shop.say('Two', false)
    const ref = await shop.ref()
    await baton.trpc.takeovers.take.mutate(ref)
    await baton.model.requests[0]?.aborted
    expect((await shop.session()).messages).toMatchObject([
      { message: 'One', status: 'completed' },
      { message: 'Two', status: 'completed' },
      { notice: { code: 'joined', name: 'Admin' } },
    ])

    baton.script = script
    await baton.trpc.takeovers.handBack.mutate(ref)
    await shop.say('Three')
    expect(told()).toMatch(/"One".*"Two"/s)
  })

  test('taking over withdraws an approval, so that the customer can write again', async () => {
    const shop = await openShop()
    await shop.say('Refund!', false)
    const waiting = async () => (await baton.trpc.approvals.list.query({ state: 'waiting' })).items
    await vi.waitFor(async () => expect(await waiting()).toHaveLength(1))
    await baton.trpc.takeovers.take.mutate(await shop.ref())
    expect(await waiting()).toEqual([])
    expect(await shop.say('Hello')).toEqual({ message: '', takeover: { state: 'held', name: 'Admin' } })
  })

  test('the guardrails hold while a person has it, and no reply goes to an HTTP endpoint', async () => {
    const { agents, triggers } = desk()
    const shop = await openShop({
      agents,
      triggers: { ...triggers, hook: { kind: 'http', agent: 'desk', path: '/hook', task: 'A person!' } },
      guardrails: { cards: { detect: ['card'] }, rude: { words: ['idiot'], action: 'block' } },
    })
    await shop.say('A person!')
    const ref = await shop.ref()
    await baton.trpc.takeovers.take.mutate(ref)
    for (const message of ['It is 4111 1111 1111 1111', 'Refund, idiot']) await shop.say(message)
    await baton.trpc.takeovers.handBack.mutate(ref)
    await shop.say('Well?')
    expect(told()).toMatch(/"It is \[card number\]"\nThe user wrote a message that the guardrails keep/)

    await (await baton.key(shop.name)).send('POST', `/p/${shop.name}/hook`, {})
    const event = await shop.ref()
    await baton.trpc.takeovers.take.mutate(event)
    await expect(baton.trpc.takeovers.reply.mutate({ ...event, text: 'Hi', key: 'a' })).rejects.toThrow(
      'no reply can reach',
    )
    const { findings } = await baton.trpc.doctor.examine.query({ projectId: shop.projectId })
    expect(findings).toContainEqual(expect.objectContaining({ code: 'person-without-reply', path: 'triggers.hook' }))
  })

  test('a fork and a test pause nothing', async () => {
    const tests = { asks: { agent: 'desk', turns: [{ message: 'A person!' }, { message: 'Hello' }] } }
    const shop = await openShop({ ...desk(), tests })
    const run = await baton.run(shop.name, 'A person!')
    const { body } = await baton.send('POST', `/api/v1/runs/${run.id}/fork`, { spanId: 'a.t1-0' })
    expect(body).toMatchObject({ status: 'completed', escalation: { summary: 'Wants a refund.' } })
    await baton.send('POST', `/api/v1/projects/${shop.name}/tests`, {})
    await vi.waitFor(() => expect(told()).toBe('Hello'), 15_000)
    const listed = await baton.trpc.takeovers.list.query()
    expect(listed.filter(({ project }) => project === shop.name)).toMatchObject([{ key: run.conversationId }])
  })

  test('if nobody comes the customer is told, also after a restart, and it stays in the inbox', async () => {
    const shop = await openShop(desk({ waitSeconds: 0.5, message: 'Un moment.', nobodyMessage: 'Personne.' }))
    await shop.say('A person!')
    await baton.stop()
    await baton.start()
    await vi.waitFor(async () => expect(await shop.lines()).toEqual(['A person!', 'Un moment.', 'Personne.']), 15_000)
    await shop.say('Well?')
    expect(told()).toContain('Nobody came in time.')

    const ref = await shop.ref()
    expect(await baton.trpc.takeovers.list.query()).toContainEqual(expect.objectContaining({ ...ref, state: 'missed' }))
    await baton.trpc.takeovers.dismiss.mutate(ref)
    expect((await baton.trpc.takeovers.get.query(ref)).state).toBe('agent')
  })
})
