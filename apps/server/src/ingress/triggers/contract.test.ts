import { hasKafka, STAND_INS } from '@baton/adapters/testing/services'
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { startBaton } from '../../api/server/start-baton.ts'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import { calling } from '../../testing/scripts.ts'
import { NOTICES } from './replies/notices.ts'

const KINDS = Object.keys(STAND_INS).filter((kind) => kind !== 'kafka' || hasKafka())
const CHATS = KINDS.filter((kind) => /slack|telegram|whatsapp|email|chat/.test(kind))
const SOURCES = KINDS.filter((kind) => !CHATS.includes(kind))
const LONG = Array.from({ length: 1_200 }, (_, index) => `**w${index}**`).join(' and ')

const hasPostgres = Boolean(process.env.TEST_DATABASE_URL)
const baton = setUpAccountsServer(hasPostgres ? 'postgres' : 'embedded')
const subjects = {}

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 200 })
const each = (kinds, name, test) =>
  describe(name, () => it.concurrent.each(kinds)('%s', (kind) => test(subjects[kind])))
const setSecret = (name, value, giveTo = []) =>
  baton.trpc.secrets.set.mutate({ name, value, hosts: ['127.0.0.1'], giveTo })

async function publish(name, triggers) {
  const refund = {
    kind: 'custom',
    code: "export default (_, { context }) => 'Refunded to ' + context.user.name",
    approval: true,
  }
  const make = { kind: 'function', function: 'createFile' }
  const document = {
    format: 1,
    name,
    agents: { desk: { memory: {}, tools: { refund, make, ask: { kind: 'escalate', message: 'One moment.' } } } },
    triggers,
  }
  await baton.send('PUT', `/api/v1/projects/${name}`, document)
  expect((await baton.send('POST', `/api/v1/projects/${name}/publish`)).status).toBe(200)
  return document
}

async function subjectOf(name) {
  const service = await STAND_INS[name](`${baton.url}/p/${name}`)
  await baton.send('PUT', `/api/v1/projects/${name}`, { format: 1, name })
  const projectId = await baton.idOf(name)
  for (const [secret, value] of Object.entries(service.secrets)) await setSecret(secret, value, [projectId])
  const document = await publish(name, { main: service.trigger })
  const state = async () => (await baton.trpc.triggers.states.query({ projectId }))[0]
  const runs = async (message) =>
    (await baton.trpc.runs.list.query({ projectId })).runs.filter((run) => run.message === message)
  const is = (status) => eventually(async () => expect(await state()).toMatchObject({ status }))
  const replied = (chat, texts) => eventually(() => expect(service.chat.textsTo(chat)).toEqual(texts))

  /** It has one run, and a chat has one reply to it. */
  async function handledOnce(text) {
    await eventually(async () => expect(await runs(text)).toMatchObject([{ status: 'completed' }]))
    const replies = () => service.chat.received.filter((reply) => reply.text === `Re: ${text}`)
    if (service.chat) await eventually(() => expect(replies()).toHaveLength(1))
  }

  return {
    name,
    projectId,
    service,
    state,
    runs,
    is,
    replied,
    handledOnce,
    test: () => baton.trpc.triggers.test.mutate({ projectId, document, name: 'main' }),
    faults: async () => baton.trpc.triggers.faults.query({ projectId, source: (await state()).source }),
    approve: async (text) => baton.decide((await baton.getRun((await runs(text))[0].id)).approvals[0].id),
  }
}

function script({ lastMessage: { role, content }, body }) {
  if (role === 'tool') return content.includes('made.csv') ? 'Here' : content
  if (content.includes('Größe 42')) return calling(['make', { name: 'made.csv', content: 'size' }])
  if (content === 'Person') return calling(['ask', { summary: 'Upset' }])
  if (content === 'Refund') return calling(['refund'])
  if (content === 'Fail') return { status: 401, body: { error: { message: 'INTERNAL' } } }
  if (content === 'Count') return `${body.messages.filter(({ role }) => role === 'user').length} so far`
  return content === 'Long' ? LONG : `Re: ${content}`
}

beforeAll(async () => {
  await Promise.all(KINDS.map(async (kind) => Object.assign(subjects, { [kind]: await subjectOf(kind) })))
  await Promise.all(KINDS.map((kind) => subjects[kind].is('listening')))
})
beforeEach(() => {
  baton.script = script
})
afterAll(async () => {
  await baton.stop()
  await Promise.all(Object.values(subjects).map(({ service }) => service.close()))
})

each(
  KINDS,
  'an event starts one run, also when it is delivered again',
  async ({ service, handledOnce, runs, test }) => {
    expect(await test()).toMatch(/^(Signed in|Found)/)
    await service.emitTwice('Order 20817')
    await service.emit('Grüße שלום')
    await handledOnce('Grüße שלום')
    await handledOnce('Order 20817')
    expect(await runs('From before the trigger')).toEqual([])
  },
)

each(
  CHATS.filter((kind) => !/email|polling|socket/.test(kind)),
  'a forged request is refused',
  async ({ service, runs, state }) => {
    expect(new Set(await service.forge('Forged'))).toEqual(new Set([401]))
    expect(await runs('Forged')).toEqual([])
    expect(await state()).toMatchObject({ status: 'listening', refusal: expect.stringMatching(/token|sign/) })
  },
)

each(KINDS, 'what cannot be read blocks nothing', async ({ service, handledOnce, faults }) => {
  await service.emitUnreadable()
  await service.emit('After that')
  await handledOnce('After that')
  if (service.chat) expect(service.chat.textsTo(1)).toContain(NOTICES.onlyText)
  else expect(await faults()).toMatchObject([{ reason: expect.stringMatching(/not UTF-8|task empty/) }])
})

each(KINDS, 'an outage shows, and loses nothing', async ({ service, is, state, handledOnce, test }) => {
  service.line.setDown(true)
  await service.emit('In the outage')
  await is('failing')
  expect((await state()).detail).toContain(`127.0.0.1:${service.line.port}`)
  await expect(test()).rejects.toThrow(`127.0.0.1:${service.line.port}`)
  service.line.setDown(false)
  await handledOnce('In the outage')
  await is('listening')
})

each(CHATS, 'each chat is a conversation, whose long reply comes in order and within the limits', async (subject) => {
  const { service, replied } = subject
  service.chat.objections.push('limit')
  await service.emit('Long', 2)
  await service.emit('Count', 2)
  await eventually(() => expect(service.chat.textsTo(2).at(-1)).toBe('2 so far'))
  await service.emit('Count', 3)
  await replied(3, ['1 so far'])

  const parts = service.chat.received.filter(({ chat }) => chat === '2')
  const times = [service.chat.limitedAt, ...parts.map(({ at }) => at)]
  expect(Math.min(...parts.map(({ at }, index) => at - times[index]))).toBeGreaterThanOrEqual(990)
  const joined = parts
    .slice(0, -1)
    .map(({ text }) => text)
    .join(' ')
  expect(joined.replace(/<\/?b>|\*/g, '**')).toBe(LONG)
})

each(
  CHATS,
  'a reply that is refused is recorded, and a failure tells no cause',
  async ({ service, replied, faults }) => {
    service.chat.objections.push('refuse')
    await service.emit('Refused', 4)
    await service.emit('Fail', 4)
    await replied(4, ['The agent could not answer. Try again.'])
    expect(await faults()).toMatchObject([{ reason: expect.stringMatching(/^A reply was not delivered.* says "/) }])
  },
)

each(CHATS, "a person's reply reaches the chat, and the agent is silent meanwhile", async (subject) => {
  const { service, replied, runs } = subject
  const { takeovers, transcripts } = baton.trpc
  await service.emit('Person', 6)
  await replied(6, ['One moment.'])
  const ref = await takeovers.ofRun.query({ runId: (await runs('Person'))[0].id })
  await service.emit('Anybody?', 6)
  await eventually(async () => expect((await takeovers.get.query(ref)).isUnanswered).toBe(true))
  await takeovers.take.mutate(ref)
  await takeovers.reply.mutate({ ...ref, text: 'I am here.', key: 'a' })
  await replied(6, ['One moment.', expect.stringMatching(/Admin:.*I am here\./s)])

  service.chat.objections.push('refuse')
  await takeovers.reply.mutate({ ...ref, text: 'Lost', key: 'b' })
  await eventually(async () =>
    expect((await transcripts.page.query(ref)).lines.at(-1).undelivered).toMatchObject({ isRetried: false }),
  )

  await service.emit('And?', 6)
  await eventually(async () => expect((await takeovers.get.query(ref)).isUnanswered).toBe(true))
  await takeovers.handBack.mutate(ref)
  await eventually(() => expect(service.chat.textsTo(6).at(-1)).toContain('The assistant is back'))
})

it("takes a message to a person past the daily cap, and refuses a reply past WhatsApp's 24 hours", async () => {
  const { service, replied, runs } = subjects.whatsapp
  const { takeovers } = baton.trpc
  await service.emit('Late', 9)
  await replied(9, ['Re: Late'])
  const ref = await takeovers.ofRun.query({ runId: (await runs('Late'))[0].id })
  await takeovers.take.mutate(ref)
  await publish('whatsapp', { main: { ...service.trigger, dailyTokens: 1 } })
  onTestFinished(() => publish('whatsapp', { main: service.trigger }).then(() => {}))
  await service.emit('Anybody?', 9)
  await eventually(async () => expect((await takeovers.get.query(ref)).isUnanswered).toBe(true))

  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 24 * 3_600_000)
  const reply = takeovers.reply.mutate({ ...ref, text: 'Sorry', key: 'a' }).finally(() => later.mockRestore())
  await expect(reply).rejects.toThrow('only within 24 hours')
})

describe('after a restart', () => {
  const emitted = []
  beforeAll(async () => {
    baton.script = script
    await Promise.all(
      CHATS.map(async (kind) => {
        await subjects[kind].service.emit('Refund', 5)
        await subjects[kind].replied(5, [NOTICES.waiting])
        await subjects[kind].service.emit('Any news?', 5)
      }),
    )
    await baton.stop()
    for (const kind of KINDS) emitted.push(subjects[kind].service.emit('While it was down'))
    await baton.start()
    await Promise.all(emitted)
  })

  each(KINDS, 'what came meanwhile is handled, and nothing again', async ({ handledOnce }) => {
    await handledOnce('While it was down')
    await handledOnce('In the outage')
  })

  each(CHATS, 'an approval is answered, and then what was queued behind it', async ({ approve, replied }) => {
    await approve('Refund')
    await replied(5, [NOTICES.waiting, 'Refunded to Customer', 'Re: Any news?'])
  })
})

each(
  SOURCES.filter((kind) => kind !== 'sqs'),
  'it goes on with the oldest event if its place has expired',
  async (subject) => {
    const { service, is, handledOnce, faults } = subject
    service.line.setDown(true)
    await is('failing')
    await service.expire()
    await service.emit('Days later')
    service.line.setDown(false)
    await handledOnce('Days later')
    expect((await faults())[0].reason).toContain('no longer has the')
  },
)

it('records an event that is nested too deeply, and answers a chat whose id is a secret too', async () => {
  const { sqs, whatsapp } = subjects
  await sqs.service.emit(JSON.parse('['.repeat(100) + ']'.repeat(100)))
  await eventually(async () => expect((await sqs.faults())[0].reason).toContain('An event was nested'))
  await setSecret('PHONE', '4930123456', [whatsapp.projectId])
  await whatsapp.service.emit('I am 4930123456', 4930123456)
  await whatsapp.replied(4930123456, ['Re: I am [secret PHONE]'])
})

it('takes only ten messages behind an approval, and says so', async () => {
  const { service, replied, faults, runs } = subjects.whatsapp
  await service.emit('Refund', 8)
  await replied(8, [NOTICES.waiting])
  for (let count = 0; count <= 10; count++) await service.emit('Well?', 8)
  await replied(8, [NOTICES.waiting, NOTICES.stillWaiting])
  expect([(await runs('Well?')).length, (await faults())[0].reason]).toEqual([10, expect.stringContaining('Well?')])
})

each(
  KINDS.filter((kind) => kind !== 'sqs'),
  'a wrong secret shows, until it is replaced',
  async (subject) => {
    const { service, is, state, test } = subject
    await setSecret(service.checks, 'wrong-value')
    await is('failing')
    const { detail } = await state()
    expect(detail).toMatch(/Check the|Enter the/)
    await expect(test()).rejects.toThrow(detail)
    await setSecret(service.checks, service.secrets[service.checks])
    await is('listening')
  },
)

describe('in the live version', () => {
  each(
    ['slack-socket', 'telegram-polling', 'email', ...SOURCES],
    'publishing stops a listener, and a rollback starts it',
    async (subject) => {
      const { name, projectId, service, state, handledOnce, runs } = subject
      await publish(name, {})
      expect(await state()).toBeUndefined()
      await eventually(() => expect(service.line.unanswered()).toBe(0))
      await service.emit('While it was unpublished')
      await baton.trpc.versions.rollBack.mutate({ projectId, version: 1 })
      await handledOnce('While it was unpublished')
      expect(await runs('While it was unpublished')).toMatchObject([{ version: 1 }])
    },
  )

  it('a renamed trigger keeps its conversations, greets, and answers only the allowed senders', async () => {
    const { name, service, replied, faults } = subjects['telegram-webhook']
    await publish(name, { renamed: { ...service.trigger, senders: [3], welcome: '**Hi**' } })
    await service.emit('Count', 26)
    await service.emit('/start', 3)
    await service.emit('Count', 3)
    await replied(3, ['1 so far', '<b>Hi</b>', '2 so far'])
    expect(service.chat.textsTo(26)).toEqual([])
    expect((await faults())[0].reason).toContain('Customer (26) is not among')
    await publish(name, { main: service.trigger })
  })

  each(CHATS, 'files are taken where that is allowed, each once, and sent back', async (subject) => {
    const { name, service, replied, runs, faults } = subject
    const said = (...texts) => texts.map((text) => expect.stringMatching(text))
    const order = { name: 'order.txt', bytes: Buffer.from('Größe 42') }
    await service.emitFile({ ...order, caption: 'Closed' }, 10)
    await replied(10, said(/^Re: Closed\s+\[.*order.txt.*does not take files/))

    await publish(name, { main: { ...service.trigger, allowAttachments: true } })
    await service.emitFile({ ...order, caption: 'Open' }, 11)
    await service.emitFile({ name: 'big.pdf', bytes: Buffer.alloc(10 * 2 ** 20 + 1, 'a') }, 12)
    await replied(11, said(/^Here$/, name === 'google-chat' ? /made.csv.*cannot send it/ : /^made.csv: .*size/))
    await replied(12, said(/^The attachment.*big.pdf.*10 MB/))
    expect(await runs('Open')).toHaveLength(1)

    if (name === 'email') {
      service.chat.objections.push('refuse')
      await service.emitFile(order, 14)
      await replied(14, said(/^Here\s+.*made.csv.*cannot send it/))
    } else {
      await service.emitFile({ name: 'gone.pdf', caption: 'Gone' }, 13)
      await replied(13, said(/^Re: Gone\s+\[.*gone.pdf.*could not be downloaded/))
      expect((await faults())[0].reason).toMatch(/^gone.pdf could not/)
    }
    if (name === 'telegram-polling') {
      for (const name of 'abcdef') await service.emitFile({ name, bytes: Buffer.from(`Page ${name}`), album: 'g' }, 14)
      await replied(14, said(/"f" was not received.*at most 5.*Page a.*Page e/s))
    }
    if (name === 'telegram-webhook') {
      service.chat.objections.push(undefined, 'refuse')
      await service.emitFile(order, 14)
      await replied(14, said(/^Here$/, /made.csv.*cannot send it/))
    }
    if (/whatsapp|slack/.test(name)) {
      await service.emitFile({ name: 'far.txt', bytes: Buffer.from('Elsewhere') }, 14)
      await replied(14, said(/could not be downloaded/))
      expect((await faults())[0].reason).toMatch(/the access token goes only to|only to Slack's own hosts/)
    }
    await publish(name, { main: service.trigger })
  })

  it('a chat past its daily tokens is told so', async () => {
    const { name, service, replied, runs } = subjects.whatsapp
    await publish(name, { main: { ...service.trigger, dailyTokens: 1 } })
    await service.emit('One more', 7)
    await replied(7, [expect.stringContaining('limit for today')])
    expect(await runs('One more')).toEqual([])
    await publish(name, { main: service.trigger })
  })
})

it.runIf(hasPostgres)('slows down while the queue is full, and handles each event once with two servers', async () => {
  await baton.stop()
  const env = {
    ...baton.storage.env,
    OPENAI_BASE_URL: baton.model.url,
    BATON_MAX_QUEUED_RUNS: '1',
    BATON_PUBLIC_URL: baton.url,
    BATON_ALLOW_PRIVATE: '127.0.0.1',
  }
  const address = { host: '127.0.0.1', port: 0 }
  const noWorker = await startBaton({ address, dataDir: baton.storage.dataDir, worker: false, env })
  onTestFinished(() => noWorker.close())
  const { url } = baton
  baton.url = noWorker.url
  const polling = ['slack-socket', 'telegram-polling', 'email', ...SOURCES].map((kind) => subjects[kind])
  const texts = ['Burst 1', 'Burst 2', 'Burst 3']
  for (const { service } of polling) for (const text of texts) await service.emit(text)
  await Promise.all(polling.map(({ is }) => is('slowed')))

  baton.url = url
  await baton.start()
  await Promise.all(polling.map(({ handledOnce }) => handledOnce(texts[0])))
  await noWorker.close()
  await Promise.all(polling.flatMap(({ handledOnce }) => texts.map(handledOnce)))
})
