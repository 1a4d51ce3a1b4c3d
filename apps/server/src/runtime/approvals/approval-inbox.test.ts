import { text } from 'node:stream/consumers'
import { listen } from '@baton/adapters/testing'
import { Webhook } from 'standardwebhooks'
import { expect, it, onTestFinished, vi } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { engineering } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)

  it('announces a new approval with a signed link, and tries again after a failure', async () => {
    const deliveries = []
    const receiver = await listen(async (request, response) => {
      deliveries.push({ headers: request.headers, body: await text(request) })
      response.writeHead(deliveries.length === 1 ? 500 : 204).end()
    })
    onTestFinished(receiver.close)
    const { settings } = baton.trpc
    const { signingSecret } = await settings.setWebhook.mutate({ url: `${receiver.origin}/t0k3n`, linkBase: baton.url })
    expect(JSON.stringify(await settings.get.query())).not.toMatch(/t0k3n|whsec/)

    baton.script = engineering()
    const project = await baton.createProject(example('engineering'))
    const [{ id }] = (await baton.run(project, 'Slow.')).approvals
    await vi.waitUntil(() => deliveries.length === 2, 30_000)
    expect(deliveries.map(({ headers }) => headers['webhook-id'])).toEqual([id, id])
    expect(new Webhook(signingSecret).verify(deliveries[1].body, deliveries[1].headers)).toMatchObject({
      type: 'approval.requested',
      text: expect.stringMatching(/^Ask SQL Expert: Tune the query\. · /),
      url: `${baton.url}/approvals/${id}`,
      approval: {
        summary: 'Ask SQL Expert: Tune the query.',
        id,
        project,
        tool: 'sqlExpertTool',
        arguments: { task: 'Tune the query.' },
      },
    })
    await settings.removeWebhook.mutate()
    await baton.decide(id)
  })

  it('lists what waits across projects, with the conversation so far and then the record', async () => {
    const { approvals } = baton.trpc
    const projects = [
      await baton.createProject(example('engineering')),
      await baton.createProject(example('engineering')),
    ]
    await baton.run(projects[0], 'Hello', { conversationId: 'c' })
    baton.script = engineering()
    for (const project of projects) await baton.run(project, 'Slow.', { conversationId: 'c' })

    const { items } = await approvals.list.query({ state: 'waiting' })
    expect([items.map(({ project }) => project), await approvals.count.query()]).toEqual([projects, 2])
    const { approvalId } = items[0].approval
    expect((await approvals.conversation.query({ approvalId })).map(({ message }) => message)).toEqual([
      'Hello',
      'OK',
      'Slow.',
    ])

    await approvals.decide.mutate({ approvalId, decision: 'reject', reason: 'Later.' })
    expect(await approvals.count.query()).toBe(1)
    expect((await approvals.list.query({ state: 'decided' })).items[0].approval).toMatchObject({
      approvalId,
      endedAt: expect.any(String),
      decision: { decision: 'reject', reason: 'Later.', by: 'local user' },
    })
  })
})
