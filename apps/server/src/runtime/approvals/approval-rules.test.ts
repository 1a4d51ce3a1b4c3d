import { expect, it } from 'vitest'
import { byRole, delegating, gate } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

const calls = (agent, approval) => ({ kind: 'agent', agent, approval })

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)
  const echo = ({ lastMessage }) => lastMessage.content

  function gatedProject(approval, tasks, trigger = {}) {
    baton.script = byRole({ top: delegating(...tasks.map((task) => ['ask', task])), leaf: echo })
    return baton.createProject({
      agents: { top: { tools: { ask: calls('leaf', approval) } }, leaf: {} },
      triggers: { chat: { kind: 'chat', agent: 'top', ...trigger } },
    })
  }

  it('asks only for the calls that meet the condition', async () => {
    const run = await baton.run(await gatedProject({ when: 'args.task.contains("drop")' }, ['read', 'drop it']), 'Go')
    expect(run.approvals).toMatchObject([{ arguments: { task: 'drop it' } }])
    expect(baton.requestsOf('leaf').map(echo)).toEqual(['read'])
  })

  it('fills the summary when it asks, and again after an edit', async () => {
    const project = await gatedProject({ summary: 'Do {{ args.task }} for {{ context.shop }}' }, ['pay'])
    const [{ id: approvalId, summary }] = (await baton.run(project, 'Go', { context: { shop: 'Ada' } })).approvals
    expect(summary).toBe('Do pay for Ada')
    await baton.trpc.approvals.decide.mutate({ approvalId, decision: 'approve', arguments: { task: 'half' } })
    expect((await baton.trpc.approvals.get.query({ approvalId })).approval.summary).toBe('Do half for Ada')
    expect((await baton.run(project, 'Go')).approvals).toEqual([expect.not.objectContaining({ summary })])
  })

  it('tells the approver whose run it is, and what has been written since', async () => {
    const project = await gatedProject(true, ['pay'])
    await baton.send('POST', `/api/v1/projects/${project}/publish`)
    const { script } = baton
    const written = gate()
    baton.script = (asked) => written.opened.then(() => script(asked))
    const request = { draft: false, wait: false, conversationId: 'c', context: { user: { id: 'u1', name: 'Ada' } } }
    const { id: runId } = await baton.run(project, 'Go', request)
    await baton.run(project, 'Cancel that', request)
    written.open()
    await expect.poll(async () => (await baton.getRun(runId)).status, { timeout: 20_000 }).toBe('waiting')
    expect(await baton.trpc.approvals.circumstances.query({ runId })).toMatchObject({
      version: 1,
      isFork: false,
      customer: { name: 'Ada' },
      writtenSince: [{ message: 'Cancel that' }],
    })
  })

  it('asks when the condition cannot be evaluated, and says why', async () => {
    const project = await gatedProject({ when: 'context.amount > 100' }, ['pay'])
    expect((await baton.run(project, 'Go', { context: { amount: 5 } })).status).toBe('completed')
    const run = await baton.run(project, 'Go')
    const { approval } = await baton.trpc.approvals.get.query({ approvalId: run.approvals[0].id })
    expect(approval.condition).toEqual({ when: 'context.amount > 100', fault: expect.stringContaining('amount') })
  })

  it('rejects a call whose time is up, and records that', async () => {
    const { id } = await baton.run(await gatedProject({ timeoutSeconds: 0.2 }, ['pay']), 'Go', { wait: false })
    expect((await baton.ended(id)).output).toContain('Nobody decided in time.')
    const approval = (await baton.trace(id)).find((span) => span.kind === 'approval')
    expect([approval.output.by, baton.requestsOf('leaf')]).toEqual(['time-out', []])
  })

  it.each([
    [0, 1],
    [1, 0],
  ])('waits at two depths across a restart and an edit, and takes decision %i before %i', async (...order) => {
    const tools = { near: calls('leaf', true), middle: calls('middle') }
    const agents = { top: { tools }, middle: { tools: { far: calls('leaf', true) } }, leaf: {} }
    baton.script = byRole({
      top: delegating(['near', 'shallow'], ['middle', 'go']),
      middle: delegating(['far', 'deep']),
      leaf: echo,
    })
    const name = await baton.createProject({ agents })
    const { approvals } = await baton.run(name, 'Go')
    expect(approvals.map(({ agentPath }) => agentPath)).toEqual([['top'], ['top', 'middle']])

    await baton.send('PUT', `/api/v1/projects/${name}`, { format: 1, name })
    await baton.stop()
    await baton.start()
    const [first, second] = order.map((index) => approvals[index])
    expect(await baton.decide(first.id)).toMatchObject({ status: 'waiting', approvals: [second] })
    expect((await baton.decide(second.id)).output).toBe('shallow | deep')
    expect(baton.model.requests).toHaveLength(6)
  })

  async function publishedChat(trigger) {
    const project = await gatedProject(true, ['one', 'two'], trigger)
    await baton.send('POST', `/api/v1/projects/${project}/publish`)
    const post = (action, body) => baton.send('POST', `/p/${project}/top/${action}`, { sessionId: 's', ...body })
    return { post, answer: await post('chat', { message: 'Go' }) }
  }

  it('lets the caller of a chat decide its own calls, and nobody else', async () => {
    const waitingInInbox = await baton.trpc.approvals.count.query()
    const { post, answer } = await publishedChat({ approvers: 'caller' })
    const request = { id: expect.any(String), sessionId: 's', toolName: 'ask', toolDescription: 'Ask', summary: 'Ask' }
    expect([answer.status, answer.body.requests]).toEqual([
      403,
      [
        { ...request, arguments: { task: 'one' }, fields: [{ label: 'Task', value: 'one' }], batchIndex: 0 },
        { ...request, arguments: { task: 'two' }, fields: [{ label: 'Task', value: 'two' }], batchIndex: 1 },
      ],
    ])
    expect(await baton.trpc.approvals.count.query()).toBe(waitingInInbox)

    const [one, two] = answer.body.requests
    const decisions = { [one.id]: { decision: 'APPROVE' }, [two.id]: { decision: 'REJECT', reason: 'No.' } }
    expect((await post('decision', { sessionId: 'another', decisions })).status).toBe(404)
    expect((await post('decision', { decisions })).body).toEqual({ message: 'one | Error: The call was rejected: No.' })
    expect((await post('decision', { decisions })).status).toBe(409)
  })

  it('keeps the caller from deciding what is for the inbox', async () => {
    const { post, answer } = await publishedChat({})
    expect(answer).toMatchObject({ status: 202, body: { status: 'waiting' } })
    const [{ id }] = (await baton.getRun(answer.body.runId)).approvals
    expect((await post('decision', { decisions: { [id]: { decision: 'APPROVE' } } })).status).toBe(403)
  })
})
