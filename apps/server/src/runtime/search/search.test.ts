import { expect, it } from 'vitest'
import { callingOnce, gate } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

const refund = { kind: 'custom', code: "export default () => 'Done'", approval: true }

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)

  async function shop() {
    const name = await baton.createProject({
      agents: { desk: { tools: { refund } } },
      triggers: { chat: { kind: 'chat', agent: 'desk' } },
    })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    const read = async (path: string) => (await baton.send('GET', `/api/v1/projects/${name}/${path}`)).body
    const list = (query = {}) => read(`conversations?${new URLSearchParams(query)}`)
    return {
      name,
      read,
      list,
      say: (conversationId: string, message: string, user?: object) =>
        baton.run(name, message, { draft: false, conversationId, context: user && { user } }),
      sessions: async (query = {}) => (await list(query)).conversations.map(({ sessionId }) => sessionId),
    }
  }

  it('finds conversations by words, customer, session and run, and only those of its project', async () => {
    const [{ name, say, sessions, list, read }, other] = [await shop(), await shop()]
    const zoe = { id: 'u-1', name: 'Zoë Müller', email: 'Zoe@example.com', phone: '+49 170 1234567' }
    await other.say('elsewhere', 'The JACKET is torn', zoe)
    baton.script = () => 'We will send a **voucher**.'
    const first = await say('zoe', 'The JACKET in order 20817 is torn \0 \uD800', zoe)
    baton.script = () => 'OK'
    await say('kenji', '注文した靴がまだ届きません。Jacket?', { id: 20817 })
    await say('zoe', 'Große Enttäuschung, that jacket', zoe)
    await baton.run(name, 'A jacket in the draft', { conversationId: 'draft' })

    for (const [search, found] of [
      ['jacket', ['zoe', 'kenji']],
      ['GROSSE enttauschung', ['zoe']],
      ['voucher große', ['zoe']],
      ['torn vouch', ['zoe']],
      ['vouch torn', []],
      ['届きません', ['kenji']],
      ['靴', ['kenji']],
      ['20817', ['kenji', 'zoe']],
      ['muller', ['zoe']],
      ['zoe@EXAMPLE.com', ['zoe']],
      ['zoe@example.co', ['zoe']],
      ['49 (170) 123-4567', ['zoe']],
      ['u-1', ['zoe']],
      ['kenji', ['kenji']],
      [first.id, ['zoe']],
      ['%\0_', []],
      ['nothing', []],
    ]) {
      expect([search, await sessions({ search })]).toEqual([search, found])
    }
    expect(await sessions({ search: 'jacket', side: 'draft' })).toEqual(['draft'])
    expect((await list({ search: 'voucher' })).conversations).toMatchObject([
      { excerpt: 'We will send a voucher.', matchingRunId: first.id, customer: { profile: zoe } },
    ])
    const { customers } = await read('customers?search=zoe@example.com')
    expect(customers).toMatchObject([{ profile: { ...zoe, isVerified: false } }])
    expect(await sessions({ customer: customers[0].id })).toEqual(['zoe'])
    expect(await other.sessions({ customer: customers[0].id })).toEqual([])
    expect((await other.read(`conversations/${first.id}`)).error.code).toBe('conversation-not-found')
    expect((await list({ cursor: 'next' })).error.message).toContain('nextCursor')
  })

  it('marks and filters them, and tells what became of each message', async () => {
    const { name, say, sessions, read } = await shop()
    const rated = await say('rated', 'Hello')
    await baton.send('POST', `/api/v1/runs/${rated.id}/feedback`, { rating: 'down', comment: 'Curt' })
    baton.script = () => ({ status: 400 })
    const [failed, mended] = [await say('failed', 'Hello'), await say('mended', 'Hello')]
    const between = new Date().toISOString()
    baton.script = callingOnce(['refund'])
    const waiting = await say('waiting', 'Hello, a refund')
    const model = gate<string>()
    baton.script = () => model.opened
    const unanswered = { conversationId: 'working', message: 'Unanswered', wait: false }
    await baton.send('POST', `/api/v1/projects/${name}/runs`, unanswered)
    expect(await sessions({ search: 'unanswered' })).toEqual(['working'])
    model.open('At last')
    await expect.poll(() => sessions({ search: 'at last' })).toEqual(['working'])
    await baton.send('POST', `/api/v1/runs/${mended.id}/retry`)

    expect(await sessions({ mark: 'failed' })).toEqual(['failed'])
    expect(await sessions({ mark: 'waiting' })).toEqual(['waiting'])
    expect(await sessions({ mark: 'rated-down', search: 'hello' })).toEqual(['rated'])
    expect(await sessions({ mark: 'person' })).toEqual([])
    expect(await sessions({ to: between })).toEqual(['failed', 'rated'])
    expect(await sessions({ from: between, search: 'hello' })).toEqual(['mended', 'waiting'])
    expect(await sessions({ channel: '/desk' })).toEqual([])

    await baton.decide(waiting.approvals[0].id, { decision: 'reject', reason: 'Too late' })
    const lines = async ({ id }) => (await read(`conversations/${id}`)).lines
    expect(await lines(waiting)).toMatchObject([{ approvals: [{ tool: 'refund', decision: { reason: 'Too late' } }] }])
    expect(await lines(failed)).toMatchObject([{ status: 'failed', error: { code: 'model-refused' } }])
    expect(await lines(mended)).toMatchObject([{ isRetried: true }, { answer: { output: 'At last' } }])
    expect(await lines(rated)).toMatchObject([{ message: 'Hello', rating: { rating: 'down', comment: 'Curt' } }])
  })

  it('pages a list and a transcript, with nothing twice and nothing left out', async () => {
    const { name, say, list, read } = await shop()
    const ids = []
    for (let n = 0; n < 32; n++) {
      ids.push((await say('long', `Parcel ${n}`)).id)
      await say(`short-${n}`, `Parcel ref${String.fromCharCode(97 + (n % 26), 97 + (n >> 4))}`)
    }
    // A search indexes only one batch itself. This look-up waits for the rest.
    await read('customers?search=nobody')
    for (const query of [{}, { search: 'ok parcel' }]) {
      const first = await list(query)
      const second = await list({ ...query, cursor: first.nextCursor })
      expect(new Set([...first.conversations, ...second.conversations].map(({ id }) => id)).size).toBe(33)
      expect([first.conversations.length, second.conversations.length, second.nextCursor]).toEqual([25, 8, null])
    }
    const { id: projectId } = await baton.trpc.projects.get.query({ name })
    expect(await baton.trpc.transcripts.list.query({ projectId, search: 'ref' })).toMatchObject({
      isLastWordVague: true,
    })

    const page = async (more) => {
      const { lines, ...rest } = await baton.trpc.transcripts.page.query({ projectId, conversationId: ids[0], ...more })
      return { ids: lines.map(({ runId }) => runId), ...rest }
    }
    const latest = await page({})
    expect(latest).toMatchObject({ ids: ids.slice(12), laterCursor: null })
    expect(await page({ cursor: latest.earlierCursor })).toMatchObject({ ids: ids.slice(0, 12), earlierCursor: null })
    const around = await page({ around: ids[1] })
    expect(around.ids).toEqual(ids.slice(0, 11))
    expect((await page({ cursor: around.laterCursor })).ids).toEqual(ids.slice(11, 31))
  })
})
