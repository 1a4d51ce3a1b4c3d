import { expect, it, vi } from 'vitest'
import { hang } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

const FIVE_THOUSAND_TOKENS = 'word '.repeat(4_000)
const chunk = { choices: [{ index: 0, delta: { content: 'OK' }, finish_reason: 'stop' }] }
const withoutUsage = () => ({ raw: `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n` })

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)

  async function cappedChat() {
    const name = await baton.createProject({
      agents: { desk: {} },
      triggers: { chat: { kind: 'chat', agent: 'desk', dailyTokens: 10_000 } },
    })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    const { id: projectId } = await baton.trpc.projects.get.query({ name })
    const post = (route, body) => baton.send('POST', `/p/${name}/desk${route}`, body)
    return {
      post,
      say: (session, wait = true) => post('/chat', { sessionId: `${session}`, message: FIVE_THOUSAND_TOKENS, wait }),
      state: async () => (await baton.trpc.triggers.states.query({ projectId }))[0],
    }
  }

  it('holds where no usage is reported, and the card says so', async () => {
    baton.script = withoutUsage
    const { say, state } = await cappedChat()
    expect((await state()).status).toBe('listening')
    expect([(await say(1)).status, (await say(2)).status, (await say(3)).status]).toEqual([200, 200, 429])
    expect(await state()).toMatchObject({ status: 'failing', detail: expect.stringContaining('daily tokens') })
  })

  it('holds for messages that come at once', async () => {
    const { say } = await cappedChat()
    const answers = await Promise.all(Array.from({ length: 20 }, (_, session) => say(session)))
    expect(baton.model.requests).toHaveLength(2)
    expect(answers.flatMap(({ body }) => body.error?.code ?? [])).toEqual(Array(18).fill('daily-limit'))
  })

  it('counts calls that are cancelled, and none that the provider refused', async () => {
    baton.script = () => ({ status: 400, body: { error: { message: 'No.' } } })
    const { say, post } = await cappedChat()
    for (const session of [1, 2, 3]) expect((await say(session)).body.error.code).toBe('run-failed')
    baton.script = hang
    for (const session of [4, 5]) {
      const asked = baton.model.requests.length
      const { runId } = (await say(session, false)).body
      await vi.waitUntil(() => baton.model.requests.length > asked, 60_000)
      await post(`/runs/${runId}/cancel`)
    }
    expect((await say(6)).status).toBe(429)
  })

  it('holds a run to its own limit where no usage is reported', async () => {
    baton.script = withoutUsage
    const stages = [{ agent: 'step' }, { agent: 'step' }]
    const project = await baton.createProject({
      agents: { flow: { kind: 'sequence', stages }, step: {} },
      limits: { tokens: 1_000 },
    })
    expect((await baton.run(project, FIVE_THOUSAND_TOKENS)).error.code).toBe('run-limit')
  })
})
