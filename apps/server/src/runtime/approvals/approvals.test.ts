import { expect, it } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { byRole, delegating, engineering, gate, hang } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)
  const echo = ({ lastMessage }) => JSON.stringify({ sql: lastMessage.content, risk: 'low' })
  const post = (id, body) => baton.send('POST', `/api/v1/approvals/${id}`, body)

  async function waitingRun(overrides, options) {
    baton.script = engineering(overrides)
    const project = await baton.createProject(example('engineering'))
    return { project, run: await baton.run(project, 'The report is slow.', options) }
  }

  it('reaches the top from two levels down, and repeats no finished model call', async () => {
    const { run } = await waitingRun()
    expect(run).toMatchObject({
      status: 'waiting',
      approvals: [
        { agentPath: ['cto', 'engineeringLead'], tool: 'sqlExpertTool', arguments: { task: 'Tune the query.' } },
      ],
    })
    expect([baton.requestsOf('Python Expert').length, baton.requestsOf('SQL Expert').length]).toEqual([1, 0])

    const done = await baton.decide(run.approvals[0].id)
    expect(done).toMatchObject({
      status: 'completed',
      approvals: [],
      output: '{"sql":"SELECT 1","risk":"low"} | The script is fine.',
    })
    const bodies = baton.model.requests.map(({ body }) => JSON.stringify(body))
    expect([bodies.length, new Set(bodies).size]).toEqual([6, 6])
  })

  it('runs with edited arguments, once they fit the tool', async () => {
    const { run } = await waitingRun({ 'SQL Expert': echo })
    const [{ id }] = run.approvals
    expect(await post(id, { decision: 'approve', arguments: { task: 7 } })).toMatchObject({
      status: 400,
      body: { error: { code: 'invalid-arguments', message: expect.stringContaining('"task" must be string') } },
    })
    expect((await baton.decide(id, { arguments: { task: 'Only read.' } })).output).toContain('"sql":"Only read."')
  })

  it('gives the model the reason for a rejection, and keeps who decided', async () => {
    const { run } = await waitingRun()
    const done = await baton.decide(run.approvals[0].id, { decision: 'reject', reason: 'Not on a Friday.' })
    expect(done.output).toContain('rejected: Not on a Friday.')
    expect(baton.requestsOf('SQL Expert')).toEqual([])
    const approval = (await baton.trace(run.id)).find((span) => span.kind === 'approval')
    expect(approval.output).toEqual({ decision: 'reject', reason: 'Not on a Friday.', by: 'local user' })
  })

  it('lets the first of ten simultaneous decisions win', async () => {
    const { run } = await waitingRun()
    const answers = await Promise.all(
      Array.from({ length: 10 }, () => post(run.approvals[0].id, { decision: 'approve' })),
    )
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(409)])
    expect(baton.requestsOf('SQL Expert')).toHaveLength(1)
  })

  it('keeps two calls of one agent apart, and takes their decisions in any order', async () => {
    const lead = delegating(['sqlExpertTool', 'first'], ['sqlExpertTool', 'second'])
    const { run } = await waitingRun({ 'Engineering Lead': lead, 'SQL Expert': echo })
    const [first, second] = run.approvals
    expect(await baton.decide(second.id)).toMatchObject({ status: 'waiting', approvals: [first] })
    expect((await baton.decide(first.id)).output).toMatch(/"first".*"second"/)
  })

  it('goes on after a decision while a call beside it is still at work', async () => {
    const sqlAsked = gate()
    const sqlExpert = (request) => {
      sqlAsked.open()
      return echo(request)
    }
    const { run } = await waitingRun(
      { 'SQL Expert': sqlExpert, 'Python Expert': () => sqlAsked.opened.then(() => 'Late.') },
      { wait: false },
    )
    const { status, approvals } = await baton.until(run.id, ({ type }) => type === 'approval.requested')
    expect(status).toBe('running')
    expect((await baton.decide(approvals[0].id)).output).toContain('Late.')
  })

  it('holds a second call of an agent with memory until the first has been decided', async () => {
    const calls = (agent, approval) => ({ tools: { ask: { kind: 'agent', agent, approval } } })
    const agents = { top: calls('middle'), middle: { ...calls('leaf', true), memory: {} }, leaf: {} }
    baton.script = byRole({
      top: delegating(['ask', 'one'], ['ask', 'two']),
      middle: delegating(['ask', 'x']),
      leaf: 'OK',
    })
    let run = await baton.run(await baton.createProject({ agents }), 'Go')
    for (const _ of [1, 2]) {
      expect(run.approvals).toHaveLength(1)
      run = await baton.decide(run.approvals[0].id)
    }
    expect(run.output).toBe('OK | OK')
    const tasks = baton
      .requestsOf('middle')
      .at(-1)
      .body.messages.filter(({ role }) => role === 'user')
    expect(tasks.map(({ content }) => content)).toEqual(['one', 'two'])
  })

  it('withdraws an approval when a call above it times out', async () => {
    const document = example('engineering')
    document.agents.cto.tools.engineeringLeadTool.timeoutSeconds = 3
    baton.script = engineering({ 'Python Expert': hang })
    const run = await baton.run(await baton.createProject(document), 'Go')
    expect(run).toMatchObject({ status: 'completed', approvals: [], output: expect.stringContaining('time-out') })
    const approval = (await baton.trace(run.id)).find((span) => span.kind === 'approval')
    expect((await post(approval.attributes.approvalId, { decision: 'approve' })).status).toBe(409)
  })

  it('refuses a new message while it waits, and a late click after a cancel', async () => {
    const { project, run } = await waitingRun()
    const again = { message: 'Hello?', draft: true, conversationId: run.conversationId }
    expect((await baton.send('POST', `/api/v1/projects/${project}/runs`, again)).status).toBe(409)

    await baton.send('POST', `/api/v1/runs/${run.id}/cancel`)
    const next = await baton.run(project, 'Hello?', again)
    expect((await post(run.approvals[0].id, { decision: 'approve' })).status).toBe(409)
    expect(await baton.getRun(next.id)).toMatchObject({ status: 'waiting', approvals: next.approvals })
  })

  it('survives a restart and an edit of the draft', async () => {
    const { project, run } = await waitingRun()
    await baton.send('PUT', `/api/v1/projects/${project}`, { format: 1, name: project })
    await baton.stop()
    await baton.start()
    expect((await baton.decide(run.approvals[0].id)).status).toBe('completed')
    expect(baton.model.requests).toHaveLength(6)
  })
})
