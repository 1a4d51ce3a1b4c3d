import { text } from 'node:stream/consumers'
import { listen, type ScriptedRequest } from '@baton/adapters/testing'
import type { CallersView, Project, Session } from '@baton/spec'
import { Webhook } from 'standardwebhooks'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startBaton } from '../../api/server/start-baton.ts'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import type { ApiClient } from '../../testing/api-client.ts'
import { execIn } from '../../testing/database-contents.ts'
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

  test("a card number in a person's reply is masked, and words that the agent may not say are not", async () => {
    const guardrails = { cards: { detect: ['card'] }, promises: { words: ['refund'], on: ['output'], action: 'block' } }
    const shop = await openShop({ ...desk(), guardrails })
    await shop.say('Hello')
    const ref = await shop.ref()
    await baton.trpc.takeovers.take.mutate(ref)
    await baton.trpc.takeovers.reply.mutate({ ...ref, text: 'A refund to card 4111 1111 1111 1111', key: 'a' })
    expect((await shop.lines()).at(-1)).toBe('A refund to card [card number]')
  })

  test('what was written to a person is judged once, with the next message', async () => {
    const shop = await openShop({ ...desk(), guardrails: { law: { criterion: 'Threats', on: ['input'] } } })
    baton.script = (request) => {
      const stamp = /"(s[0-9a-f]{6})"/.exec(request.system)?.[1]
      const verdict = request.lastMessage.content?.includes('I sue') ? 'fail' : 'pass'
      return stamp ? JSON.stringify({ stamp, reason: 'So.', verdict }) : script(request)
    }
    await shop.say('Hello')
    const ref = await shop.ref()
    async function afterPause(message: string) {
      await baton.trpc.takeovers.take.mutate(ref)
      await shop.say(message)
      await baton.trpc.takeovers.handBack.mutate(ref)
      for (const requests of [3, 2]) {
        baton.model.requests.length = 0
        expect((await shop.say('Well?')).message).toBe('At your service.')
        expect(baton.model.requests).toHaveLength(requests)
      }
      return told()
    }
    expect(await afterPause('Order 17')).toContain('The user wrote: "Order 17"')
    expect(await afterPause('I sue')).not.toContain('I sue')
  })

  test('whoever takes over sees what the stopped run had done, and so does the agent afterwards', async () => {
    const shop = await openShop()
    const paid = gate()
    baton.script = (request) => {
      if (request.lastMessage.role !== 'tool') return script(request)
      paid.open()
      return hang(request)
    }
    const { runId } = await shop.say('Refund!', false)
    await baton.decide((await vi.waitUntil(async () => (await baton.getRun(runId)).approvals[0], 15_000)).id)
    await paid.opened
    const ref = await shop.ref()
    await baton.trpc.takeovers.take.mutate(ref)
    expect((await baton.trpc.transcripts.page.query(ref)).lines[0]?.effects).toMatchObject([
      { tool: 'refund', isDone: true },
    ])
    baton.script = script
    await baton.trpc.takeovers.handBack.mutate(ref)
    await shop.say('Well?')
    expect(told()).toContain('refund {"expression":"1"} was done')
  })

  test('a customer who waits for a reply is not overlooked, by the holder or once the holder is silent', async () => {
    const shop = await openShop()
    const [ann, bob] = [await baton.member(shop.name, 'approver'), await baton.member(shop.name, 'approver')]
    const badges = () => Promise.all([ann, bob].map(({ trpc }) => trpc.takeovers.count.query()))
    await shop.say('A person!')
    const ref = await shop.ref()
    await ann.trpc.takeovers.take.mutate(ref)
    expect(await badges()).toEqual([1, 0])
    await ann.trpc.takeovers.reply.mutate({ ...ref, text: 'Done.', key: 'a' })
    expect(await badges()).toEqual([0, 0])

    const { lastLineId: seen } = await ann.trpc.takeovers.get.query(ref)
    await shop.say('One more thing')
    await expect(ann.trpc.takeovers.handBack.mutate({ ...ref, seen })).rejects.toThrow('has just written')
    const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 16 * 60_000)
    expect(await badges().finally(() => later.mockRestore())).toEqual([1, 1])
    await ann.trpc.takeovers.handBack.mutate({ ...ref, seen: (await ann.trpc.takeovers.get.query(ref)).lastLineId })
  })

  test("a sticky hand-off's target keeps the conversation, and is told what was said", async () => {
    const front = { memory: {}, tools: { toDesk: { kind: 'handoff', agent: 'desk', sticky: true } } }
    const triggers = { chat: { kind: 'chat', agent: 'front', path: '/desk' } }
    const shop = await openShop({ agents: { front, ...desk().agents }, triggers })
    baton.script = (request) =>
      request.toolNames.includes('toDesk')
        ? calling(['toDesk'])
        : request.lastMessage.role === 'tool'
          ? calling(['askForPerson', { summary: 'Stuck' }])
          : 'Desk here.'
    await shop.say('A person!')
    const ref = await shop.ref()
    await baton.trpc.takeovers.take.mutate(ref)
    await baton.trpc.takeovers.reply.mutate({ ...ref, text: 'You get €5.', key: 'a' })
    await baton.trpc.takeovers.handBack.mutate(ref)
    baton.model.requests.length = 0
    expect((await shop.say('Well?')).message).toBe('Desk here.')
    expect(baton.model.requests).toHaveLength(1)
    expect(told()).toContain('You get €5.')
  })

  test('the webhook hears of it, and the customer can write to a person past the daily cap', async () => {
    const events: unknown[] = []
    const receiver = await listen(async (request, response) => {
      events.push(new Webhook(signingSecret).verify(await text(request), request.headers as Record<string, string>))
      response.writeHead(204).end()
    })
    onTestFinished(receiver.close)
    const { settings } = baton.trpc
    const { signingSecret = '' } = await settings.setWebhook.mutate({ url: receiver.origin, linkBase: baton.url })
    const chat = { kind: 'chat', agent: 'desk', path: '/desk', dailyTokens: 1 }
    const shop = await openShop({ ...desk(), triggers: { chat } })
    await shop.say('A person!')
    const ref = await shop.ref()
    await vi.waitUntil(() => events.length > 0, 15_000)
    await settings.removeWebhook.mutate()
    expect(events).toMatchObject([
      {
        type: 'takeover.requested',
        url: `${baton.url}/approvals/conversations/${ref.projectId}/${ref.conversationId}`,
        takeover: { project: shop.name, draft: false, conversationId: 's', summary: 'Wants a refund.' },
      },
    ])

    expect(await shop.say('Hello?')).toEqual({ message: '', takeover: { state: 'waiting' } })
    await baton.trpc.takeovers.take.mutate(ref)
    await baton.trpc.takeovers.handBack.mutate(ref)
    expect(await shop.say('Hello?')).toMatchObject({ error: { code: 'daily-limit' } })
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

  test('if nobody comes the customer is told, also after a restore, and it stays in the inbox', async () => {
    const shop = await openShop(desk({ waitSeconds: 3_600, message: 'Un moment.', nobodyMessage: 'Personne.' }))
    await shop.say('A person!')
    await baton.stop()
    // A backup holds no jobs.
    await execIn(
      baton.storage,
      'DELETE FROM baton_jobs.job; UPDATE "Takeover" SET "expiresAt" = now() WHERE "expiresAt" IS NOT NULL',
    )
    await baton.start()
    await vi.waitFor(async () => expect(await shop.lines()).toEqual(['A person!', 'Un moment.', 'Personne.']), 15_000)
    await shop.say('Well?')
    expect(told()).toContain('Nobody came in time.')

    const ref = await shop.ref()
    expect(await baton.trpc.takeovers.list.query()).toContainEqual(expect.objectContaining({ ...ref, state: 'missed' }))
    const badge = await baton.trpc.takeovers.count.query()
    await baton.trpc.takeovers.dismiss.mutate(ref)
    expect((await baton.trpc.takeovers.get.query(ref)).state).toBe('agent')
    expect(await baton.trpc.takeovers.count.query()).toBe(badge - 1)
  })
})
