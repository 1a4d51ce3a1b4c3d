import { expect, it, vi } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { byRole, delegating, gate, hang, ORCHESTRATOR, RETURNS, SHIPPING, supportDesk } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)
  const asked = ({ body }) => body.messages.flatMap(({ role, content }) => (role === 'user' ? content : []))
  const recite = (request) => asked(request).join(',')
  const parrot = { agents: { parrot: { memory: {} } }, triggers: { chat: { kind: 'chat', agent: 'parrot' } } }

  it('never shows one conversation to another', async () => {
    baton.script = recite
    const [project, other] = [await baton.createProject(parrot), await baton.createProject(parrot)]
    await baton.send('POST', `/api/v1/projects/${project}/publish`)
    const say = async (name, message, options) =>
      (await baton.run(name, message, { conversationId: 'same', ...options })).output
    const speakers = {
      draft: (message) => say(project, message),
      otherId: (message) => say(project, message, { conversationId: 'other' }),
      live: (message) => say(project, message, { draft: false }),
      otherProject: (message) => say(other, message),
      trigger: async (message) =>
        (await baton.send('POST', `/p/${project}/parrot/chat`, { sessionId: 'same', message })).body.message,
    }
    const round = (n) => Promise.all(Object.entries(speakers).map(([name, speak]) => speak(`${name} ${n}`)))
    await round(1)
    expect(await round(2)).toEqual(Object.keys(speakers).map((name) => `${name} 1,${name} 2`))
  })

  it('keeps nothing for an agent without memory', async () => {
    baton.script = recite
    const project = await baton.createProject({ agents: { goldfish: {} } })
    await baton.run(project, 'one', { conversationId: 'c' })
    expect((await baton.run(project, 'two', { conversationId: 'c' })).output).toBe('two')
  })

  it('trims whole turns, keeps their tool messages, and the trace shows the request as it was sent', async () => {
    const tools = { ask: { kind: 'agent', agent: 'worker' } }
    baton.script = byRole({ boss: delegating(['ask', 'x']), worker: 'OK' })
    const project = await baton.createProject({ agents: { boss: { memory: { turns: 1 }, tools }, worker: {} } })
    const runs = []
    for (const message of ['one', 'two', 'three', 'four'])
      runs.push(await baton.run(project, message, { conversationId: 'c' }))

    const sent = baton
      .requestsOf('boss')[4]
      .body.messages.slice(1)
      .map(({ role, content }) => [role, content ?? ''])
    expect(sent).toEqual([
      ['user', 'two'],
      ['assistant', ''],
      ['tool', 'OK'],
      ['assistant', 'OK'],
      ['user', 'three'],
    ])
    expect((await baton.trace(runs[2].id))[1].input.messages.map(({ role, text }) => [role, text])).toEqual(sent)
  })

  it('follows an agent through a rename', async () => {
    baton.script = recite
    const name = await baton.createProject(parrot)
    await baton.run(name, 'one', { conversationId: 'c' })
    await baton.send('PUT', `/api/v1/projects/${name}`, {
      format: 1,
      name,
      agents: { macaw: { id: 'parrot', memory: {} } },
    })
    expect((await baton.run(name, 'two', { conversationId: 'c' })).output).toBe('one,two')
  })

  it('lets runs of one conversation take turns, past one that was cancelled in the queue', async () => {
    const held = gate()
    baton.script = (request) => held.opened.then(() => recite(request))
    const project = await baton.createProject(parrot)
    const runs = []
    for (const message of ['1', '2', '3', '4'])
      runs.push(await baton.run(project, message, { conversationId: 'c', wait: false }))
    await baton.send('POST', `/api/v1/runs/${runs[1].id}/cancel`)
    held.open()
    expect((await baton.ended(runs[3].id)).output).toBe('1,3,4')
  })

  it('aborts the model calls of every sub-agent on cancel, and the chat goes on', async () => {
    baton.script = supportDesk({ [RETURNS]: hang, [SHIPPING]: hang })
    const project = await baton.createProject(example('support-desk'))
    const run = await baton.run(project, 'First', { wait: false })
    await vi.waitUntil(() => baton.model.requests.length === 3, 20_000)

    expect((await baton.send('POST', `/api/v1/runs/${run.id}/cancel`)).body.status).toBe('cancelled')
    await Promise.all(baton.model.requests.slice(1).map(({ aborted }) => aborted))
    expect((await baton.trace(run.id)).filter(({ endedAt }) => !endedAt)).toEqual([])

    baton.script = supportDesk()
    expect((await baton.run(project, 'Second', { conversationId: run.conversationId })).status).toBe('completed')
    expect(asked(baton.requestsOf(ORCHESTRATOR).at(-1))).toEqual(['Second'])
  })

  it('round-trips emoji, right-to-left text and U+0000 through documents, runs and memory', async () => {
    const odd = '👩🏽‍🚀 שלום مرحبا \0 \uD800 {{ params.x'
    baton.script = recite
    const project = await baton.createProject({
      description: odd,
      agents: { parrot: { memory: {}, instructions: odd } },
    })
    await baton.run(project, odd, { conversationId: odd, context: { [odd]: odd } })
    expect(await baton.run(project, odd, { conversationId: odd })).toMatchObject({
      conversationId: odd,
      output: `${odd},${odd}`,
    })
    expect(baton.model.requests[0].system).toContain(odd)

    const { id: projectId, description } = (await baton.trpc.projects.list.query()).find(({ name }) => name === project)
    expect(description).toBe(odd)
    expect((await baton.trpc.conversations.list.query({ projectId })).items).toMatchObject([{ id: odd, title: odd }])
  })
})
