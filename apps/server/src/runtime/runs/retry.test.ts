import { PARTLY_DONE } from '@baton/spec'
import { describe, expect, it, vi } from 'vitest'
import { byRole, calling, delegating, hang } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

const refund = { kind: 'custom', code: "export default () => 'Refund R-1 paid'", idempotent: false }
const down = () => ({ status: 401, body: { error: { message: 'No.' } } })
const refundingThen = (next) => (request) =>
  request.lastMessage.role === 'tool' ? next(request) : calling(['refund', { order: 20817 }])
const repeating = ({ lastMessage }) => lastMessage.content
const TOLD = /refund {"order":20817} was done, and returned "Refund R-1 paid"/

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)
  const createDesk = (tool = refund) =>
    baton.createProject({
      agents: { desk: { memory: {}, tools: { refund: tool } } },
      triggers: { chat: { kind: 'chat', agent: 'desk' } },
    })
  const retry = (run) => baton.send('POST', `/api/v1/runs/${run.id}/retry`)

  describe('trying again', () => {
    it('goes on after an approved refund, once, and only from the last run', async () => {
      baton.script = refundingThen(down)
      const project = await createDesk({ ...refund, approval: true })
      const failed = await baton.decide((await baton.run(project, 'Refund me')).approvals[0].id)
      expect(failed.effects).toEqual([{ tool: 'refund', arguments: '{"order":20817}', isDone: true }])

      baton.script = refundingThen(repeating)
      const [first, second] = await Promise.all([retry(failed), retry(failed)])
      expect(first.body).toMatchObject({ output: 'Refund R-1 paid', conversationId: failed.conversationId })
      expect(second.body).toEqual(first.body)
      expect((await baton.trace(first.body.id)).find(({ name }) => name === 'refund').reused).toBe(true)
      expect(await retry(first.body)).toMatchObject({ status: 409, body: { error: { code: 'cannot-retry' } } })

      baton.script = down
      const { conversationId } = failed
      const passed = await baton.run(project, 'And?', { conversationId })
      await baton.run(project, 'Hello?', { conversationId })
      expect((await retry(passed)).body.error.message).toContain('has gone on since')
    })

    it("tells a chat's caller that something was done, and goes on for it", async () => {
      baton.script = refundingThen(down)
      const project = await createDesk()
      await baton.send('POST', `/api/v1/projects/${project}/publish`)
      const chat = `/p/${project}/desk`
      const { body } = await baton.send('POST', `${chat}/chat`, { sessionId: 's', message: 'Refund me' })
      expect(body).toMatchObject({ partlyDone: true, error: { message: expect.stringContaining('already have been') } })
      expect(JSON.stringify(body)).not.toMatch(/refund/i)
      expect((await baton.send('GET', `${chat}/sessions/s`)).body.messages[0].partlyDone).toBe(true)
      expect((await retry({ id: body.runId })).status).toBe(409)

      baton.script = repeating
      expect((await baton.send('POST', `${chat}/runs/${body.runId}/retry`)).body).toEqual({
        message: 'Refund R-1 paid',
      })
    })
  })

  it("refuses a caller's retry once its chat has another agent", async () => {
    baton.script = down
    const name = await createDesk()
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    const { runId } = (await baton.send('POST', `/p/${name}/desk/chat`, { sessionId: 's', message: 'Hi' })).body
    const triggers = {
      chat: { kind: 'chat', agent: 'front', path: '/desk' },
      own: { kind: 'http', agent: 'desk', path: '/own' },
    }
    await baton.send('PUT', `/api/v1/projects/${name}`, { format: 1, name, agents: { desk: {}, front: {} }, triggers })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    expect((await baton.send('POST', `/p/${name}/desk/runs/${runId}/retry`)).body.error.message).toContain(
      'Another agent',
    )
  })

  describe('what was done', () => {
    it("reaches the agent's memory and the next approver after a cancel", async () => {
      baton.script = refundingThen(hang)
      const project = await createDesk({ kind: 'custom', code: refund.code, approval: true })
      const { id, conversationId, approvals } = await baton.run(project, 'Refund me')
      await baton.decide(approvals[0].id, { decision: 'approve', wait: false })
      await vi.waitUntil(() => baton.model.requests.length === 2, 60_000)
      await baton.send('POST', `/api/v1/runs/${id}/cancel`)

      baton.script = refundingThen(() => 'Sorry.')
      const again = await baton.run(project, 'Refund me, I said', { conversationId })
      expect(baton.model.requests.at(-1).lastMessage.content).toMatch(TOLD)
      const events = await baton.trpc.runs.events.query({ runId: again.id })
      expect(events.find(({ type }) => type === 'approval.requested').earlier).toMatchObject([{ isDone: true }])
      await baton.decide(again.approvals[0].id, { decision: 'reject' })

      baton.script = () => 'Welcome.'
      await baton.run(project, 'Thanks', { conversationId })
      const { body, lastMessage } = baton.model.requests.at(-1)
      expect([body.messages[1].content, lastMessage.content]).toEqual([expect.stringMatching(TOLD), 'Thanks'])
    })

    it('comes with the message that it was done for, and counts an idempotent write', async () => {
      baton.script = refundingThen(down)
      const project = await createDesk({ ...refund, idempotent: true, hosts: ['shop.example'] })
      const { effects, conversationId } = await baton.run(project, 'Refund the boots')
      expect(effects).toEqual([{ tool: 'refund', arguments: '{"order":20817}', isDone: true }])

      baton.script = repeating
      const told = await baton.run(project, 'Hello?', { conversationId })
      expect(told.output).toMatch(/^Hello\?.*You had been asked "Refund the boots"/s)
      expect(told.output).toMatch(TOLD)
      const forked = await baton.send('POST', `/api/v1/runs/${told.id}/fork`, { spanId: 'a' })
      expect(forked.body.output).toBe(told.output)
    })

    it.each([{}, { memory: {} }])('reaches a specialist %j that failed in an answered run, once', async (clerk) => {
      const project = await baton.createProject({
        agents: { desk: { tools: { ask: { kind: 'agent', agent: 'clerk' } } }, clerk: { ...clerk, tools: { refund } } },
      })
      const say = async (desk, script) => {
        baton.script = byRole({ desk, clerk: script })
        return (await baton.run(project, 'PRIVATE', { conversationId: 'c' })).output
      }
      expect(await say(delegating(['ask', 'Refund 20817']), refundingThen(down))).toContain('was done')
      await say(repeating)
      const told = await say(delegating(['ask', 'Go on']), repeating)
      expect([told, told]).toEqual([expect.stringMatching(TOLD), expect.stringContaining('asked "Refund 20817".')])
      expect(told).not.toContain('PRIVATE')
      expect(await say(delegating(['ask', 'Next']), repeating)).toBe('Next')
    })

    it('keeps a caller from being asked to send it again, also if it was idempotent', async () => {
      baton.script = refundingThen(down)
      const project = await createDesk({ ...refund, idempotent: true, hosts: ['shop.example'] })
      await baton.send('POST', `/api/v1/projects/${project}/publish`)
      const { body } = await baton.send('POST', `/p/${project}/desk/chat`, { sessionId: 's', message: 'Refund me' })
      expect(body.error.message).toBe(`The agent could not answer. ${PARTLY_DONE}`)
    })

    it('is not told again once Try again has answered', async () => {
      baton.script = refundingThen(down)
      const project = await createDesk()
      const failed = await baton.run(project, 'Refund me')
      baton.script = repeating
      await retry(failed)
      expect((await baton.run(project, 'Thanks', { conversationId: failed.conversationId })).output).toBe('Thanks')
    })

    it.each(['desk', undefined])('goes with the memory of %s, and an approver still hears of it', async (agentId) => {
      baton.script = refundingThen(down)
      const project = await createDesk({ ...refund, approval: true })
      const { id: runId, conversationId } = await baton.decide((await baton.run(project, 'Refund me')).approvals[0].id)
      const remembered = () => baton.trpc.conversations.memory.query({ runId })
      expect(await remembered()).toMatchObject([{ agent: 'desk', turns: [], unanswered: [{ tool: 'refund' }] }])
      await baton.trpc.conversations.forget.mutate({ runId, agentId })
      expect(await remembered()).toEqual([])

      const again = await baton.run(project, 'Hi', { conversationId })
      expect(baton.model.requests.at(-1).lastMessage.content).toBe('Hi')
      const events = await baton.trpc.runs.events.query({ runId: again.id })
      expect(events.find(({ type }) => type === 'approval.requested').earlier).toMatchObject([{ isDone: true }])
    })

    it("reaches the caller's model from two levels down", async () => {
      const to = (agent) => ({ role: agent, tools: { ask: { kind: 'agent', agent: `${agent}x` } } })
      const project = await baton.createProject({
        agents: { a: to('a'), ax: to('ax'), axx: { role: 'axx', tools: { refund } } },
      })
      const asking = delegating(['ask', 'Refund'])
      baton.script = byRole({
        a: asking,
        ax: (request) => (request.lastMessage.role === 'tool' ? down() : asking(request)),
        axx: refundingThen(repeating),
      })
      expect((await baton.run(project, 'Refund me')).output).toMatch(/refund {"order":20817} was done$/)
    })
  })
})
