import { describe, expect, it } from 'vitest'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import { ApiClient } from '../../testing/api-client.ts'
import { callingOnce } from '../../testing/scripts.ts'

const baton = setUpAccountsServer('embedded', () => ({ BATON_MESSAGES_PER_MINUTE: '2' }))

async function publish(rest = {}) {
  const name = await baton.createProject({
    agents: { desk: {} },
    triggers: {
      chat: { kind: 'chat', agent: 'desk', access: 'public' },
      hook: { kind: 'http', agent: 'desk', path: '/hook' },
    },
    ...rest,
  })
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  return { name, path: `/p/${name}/desk` }
}

async function visitor(path) {
  const { headers } = await baton.stranger.send('GET', `${path}/about.json`)
  const client = new ApiClient(baton.url, { 'baton-visitor': headers.get('baton-visitor') })
  const session = async () => (await client.send('GET', `${path}/sessions/s`)).body.messages
  await client.send('POST', `${path}/chat`, { sessionId: 's', message: 'Hi' })
  const [{ runId }] = await session()
  const rate = (body, id = runId) => client.send('POST', `${path}/runs/${id}/feedback`, body)
  return { runId, session, rate }
}

describe('a rating', () => {
  it('is given, replaced and taken back, by the caller alone', async () => {
    const { name, path } = await publish()
    const [ada, bob] = [await visitor(path), await visitor(path)]
    const project = `/api/v1/projects/${name}`
    const guardrails = { cards: { detect: ['card'], on: ['input'], action: 'mask' } }
    await baton.send('PUT', project, { ...(await baton.send('GET', project)).body, guardrails })
    expect((await baton.send('POST', `${project}/publish`)).body).toEqual({ version: 2 })
    const bad = { rating: 'down', comment: 'Wrong\u0000 day' }
    expect((await ada.rate(bad)).body).toMatchObject({ runId: ada.runId, rating: bad })
    expect((await ada.session()).map(({ rating }) => rating)).toEqual([undefined, bad])
    expect((await bob.rate({ rating: null }, ada.runId)).status).toBe(404)
    expect((await baton.getRun(ada.runId)).rating).toEqual(bad)

    const { rating } = (await ada.rate({ rating: 'down', comment: 'Use 4111 1111 1111 1111' })).body
    expect(rating.comment).toMatch(/^Use (?!.*4111 1111)/)
    expect((await ada.rate({ rating: 'up', comment: ' ' })).body.rating).toEqual({ rating: 'up' })
    expect((await ada.rate({ rating: 'great' })).body.error.message).toContain('Send "up" or "down"')
    expect((await ada.rate({ rating: 'up', comment: 'x'.repeat(2_001) })).body.error.message).toContain('2,000')
    expect((await ada.rate({ rating: null })).body).not.toHaveProperty('rating')

    const statuses = await Promise.all(Array.from({ length: 61 }, async () => (await bob.rate(bad)).status))
    expect(statuses).toContain(429)
  })

  it('is taken below an HTTP endpoint and by the REST API, and is counted', async () => {
    const { name } = await publish()
    const key = await baton.key(name)
    const { runId } = (await key.send('POST', `/p/${name}/hook`, { order: 1 })).body
    const rated = await key.send('POST', `/p/${name}/hook/runs/${runId}/feedback`, { rating: 'down' })
    expect(rated.body).toMatchObject({ output: 'OK', rating: { rating: 'down' } })
    const rate = (id) => baton.send('POST', `/api/v1/runs/${id}/feedback`, { rating: 'up' })
    for (const message of ['One', 'Two']) await rate((await baton.run(name, message)).id)
    baton.script = () => ({ status: 400 })
    const failed = await baton.run(name, 'Three')
    expect(await rate(failed.id)).toMatchObject({ status: 409, body: { error: { code: 'no-answer' } } })

    const projectId = await baton.idOf(name)
    const { runs } = await baton.trpc.runs.list.query({ projectId, rating: 'down' })
    expect(runs).toMatchObject([{ id: runId, rating: { rating: 'down' } }])
    const { ratings } = await baton.trpc.insights.figures.query({ projectId, starts: [0] })
    expect(ratings).toEqual([{ period: 0, up: 2, down: 1 }])
  })

  it('makes a test of a bad answer, which expects none of it and causes no side effect', async () => {
    const custom = (result) => ({ kind: 'custom', idempotent: false, code: `export default () => '${result}'` })
    const name = await baton.createProject({
      agents: { desk: { tools: { cancel: custom('Gone'), refund: custom('Paid') } } },
    })
    baton.script = callingOnce(['cancel'])
    await baton.run(name, 'Cancel it', { conversationId: 'c' })
    const { id: runId } = await baton.run(name, 'Refund it', { conversationId: 'c' })
    await baton.trpc.runs.rate.mutate({ runId, rating: 'down', comment: 'I wanted my money' })
    expect(await baton.trpc.tests.record.query({ runId })).toEqual({
      agent: 'desk',
      results: { cancel: 'Gone', refund: 'Done.' },
      turns: [
        { message: 'Cancel it', expect: { calls: ['cancel'] } },
        {
          message: 'Refund it',
          expect: { judge: expect.stringMatching(/complaint: "I wanted my money".*bad: "Gone"/s) },
        },
      ],
    })
  })
})
