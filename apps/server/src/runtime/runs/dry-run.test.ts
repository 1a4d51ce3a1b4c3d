import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { listen } from '../../../../../packages/adapters/src/testing/listen.ts'
import { startBaton } from '../../api/server/start-baton.ts'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer('embedded')

it('lets Dry run read at once, and write only once somebody has approved', async () => {
  const requests = []
  const api = await listen(({ method, url }, response) => response.end(String(requests.push(`${method} ${url}`))))
  onTestFinished(api.close)
  const operations = { find: { path: '/tickets/{id}' }, close: { method: 'POST', path: '/tickets/{id}/close' } }
  const tool = (operation) => ({ kind: 'connection', connection: 'desk', operation, description: 'For a ticket' })
  const project = await baton.createProject({
    connections: { desk: { kind: 'http', url: api.origin, operations } },
    agents: { a: { model: { provider: 'dry-run' }, tools: { find: tool('find'), close: tool('close') } } },
  })

  const run = await baton.run(project, 'What of ticket 42?')
  expect([run.approvals.map(({ tool }) => tool), requests]).toEqual([['close'], ['GET /tickets/42']])
  expect((await baton.decide(run.approvals[0].id)).status).toBe('completed')
  expect(requests).toEqual(['GET /tickets/42', 'POST /tickets/42/close'])
})

const NO_PROVIDER = { OPENAI_BASE_URL: undefined, BATON_MODEL: undefined }
const DRY_RUN = { model: { provider: 'dry-run' } }

const shop = ({ desk = {}, orders = {} } = {}) => ({
  agents: {
    desk: { ...desk, tools: { askOrders: { kind: 'agent', agent: 'orders', description: 'Finds an order' } } },
    orders: { ...orders, tools: { findOrder: { kind: 'custom', code: 'export default () => "raw row"' } } },
  },
  triggers: { chat: { kind: 'chat', agent: 'desk', path: '/desk', access: 'public' } },
})

async function publish(server, document) {
  const name = await server.createProject(document)
  const { id } = await server.trpc.projects.get.query({ name })
  const again = () => server.trpc.projects.publish.mutate({ id })
  await again()
  return {
    name,
    id,
    again,
    ask: () => server.run(name, 'Find my order', { draft: false }),
    states: () => server.trpc.triggers.states.query({ projectId: id }),
  }
}

async function restart(server, env) {
  await server.stop()
  await server.start(env)
}

async function addProvider(server) {
  const provider = { name: 'local', preset: 'compatible', baseUrl: server.model.url, model: 'scripted' }
  await server.trpc.providers.save.mutate({ ...provider, create: true })
  onTestFinished(() => server.trpc.providers.delete.mutate({ name: 'local' }))
}

const failure = (words) => ({ status: 'failed', error: { code: 'no-model', message: expect.stringContaining(words) } })
const failing = (words) => ({ status: 'failing', detail: expect.stringContaining(words) })

describe('a live version in local mode', () => {
  it('fails without the model that it was published on, says why, and recovers', async () => {
    const service = await listen((_, response) => response.writeHead(401).end('{}'))
    onTestFinished(service.close)
    const document = shop()
    document.triggers.nightly = { kind: 'schedule', agent: 'desk', cron: '0 3 1 1 *', task: 'Report' }
    document.triggers.bot = {
      kind: 'telegram',
      agent: 'desk',
      token: { secret: 'BOT' },
      senders: ['@ada'],
      apiUrl: service.origin,
    }
    await baton.trpc.secrets.set.mutate({ name: 'BOT', value: 'a token', hosts: ['127.0.0.1'] })
    const { name, ask, states } = await publish(baton, document)
    await baton.trpc.secrets.delete.mutate({ name: 'BOT' })
    await restart(baton, NO_PROVIDER)

    const reason = 'version 1 was not published on Dry run. Add a provider in Settings'
    expect(await baton.server.warnings()).toEqual([expect.stringMatching(`"${name}" cannot answer. .*${reason}`)])
    expect(await ask()).toMatchObject(failure(reason))
    expect(await states()).toMatchObject([failing(reason), failing(reason), failing(reason)])
    await vi.waitFor(async () => expect((await states())[2].detail).toMatch(/Also: .*BOT/), 10_000)
    expect(await baton.run(name, 'Find my order')).toMatchObject({ status: 'completed', simulated: true })

    const visit = await baton.send('POST', `/p/${name}/desk/chat`, { sessionId: 's', message: 'Find my order' })
    expect([visit.status, visit.body.error.code]).toEqual([502, 'run-failed'])
    expect(JSON.stringify(visit.body)).not.toMatch(/raw row|Dry run|OPENAI/)

    await addProvider(baton)
    expect(await ask()).toMatchObject({ status: 'completed', output: 'OK' })
    expect((await states()).slice(0, 2)).toMatchObject([{ status: 'listening' }, { status: 'listening' }])
  })

  it('is answered by Dry run once it is published on it, until a roll-back', async () => {
    await restart(baton)
    const { name, id, again, ask, states } = await publish(baton, shop())
    await restart(baton, NO_PROVIDER)
    await again()
    await restart(baton, NO_PROVIDER)
    expect((await baton.server.warnings()).join()).not.toContain(name)
    expect(await ask()).toMatchObject({ status: 'completed', simulated: true })
    expect(await states()).toMatchObject([{ status: 'listening' }])
    await baton.trpc.versions.rollBack.mutate({ projectId: id, version: 1 })
    expect(await ask()).toMatchObject(failure('version 1'))
  })

  it('lets an agent name Dry run, but not answer for a specialist that has lost its model', async () => {
    await restart(baton)
    const named = await publish(baton, shop({ desk: DRY_RUN, orders: DRY_RUN }))
    const mixed = await publish(baton, shop({ desk: DRY_RUN }))
    expect((await mixed.ask()).status).toBe('completed')
    await restart(baton, NO_PROVIDER)
    expect(await named.ask()).toMatchObject({ status: 'completed', simulated: true })
    expect(await mixed.ask()).toMatchObject(failure('No model is connected'))
  })
})

describe('a live version with accounts', () => {
  const server = setUpAccountsServer('embedded', () => NO_PROVIDER)

  it('is not answered by Dry run once its provider is gone, and is not published on it', async () => {
    await addProvider(server)
    const { name, ask, states, again } = await publish(server, shop())
    await server.trpc.providers.delete.mutate({ name: 'local' })
    await expect(again()).rejects.toThrow(
      /agents.desk.model: This project has no model provider.*\nagents.orders.model/,
    )
    expect(await ask()).toMatchObject(failure('while accounts are on'))
    expect(await states()).toMatchObject([failing('while accounts are on')])
    expect(await server.run(name, 'Find my order')).toMatchObject({ status: 'completed', simulated: true })
    await addProvider(server)
    expect((await ask()).output).toBe('OK')
  })

  it('fails as a whole if a specialist names Dry run, and only on the triggers that reach it', async () => {
    await addProvider(server)
    const document = shop({ orders: DRY_RUN })
    document.agents.greeter = {}
    document.triggers.hello = { kind: 'chat', agent: 'greeter', path: '/hello' }
    const { name, ask, states } = await publish(server, document)
    expect(await ask()).toMatchObject(failure('Dry run as the model of orders'))
    expect(server.model.requests).toEqual([])
    expect(await states()).toMatchObject([failing('Choose a real model'), { status: 'listening' }])
    expect((await server.run(name, 'Hi', { draft: false, agent: 'greeter' })).output).toBe('OK')

    await server.stop()
    const again = await startBaton({
      address: { host: '127.0.0.1', port: 0 },
      worker: true,
      dataDir: server.storage.dataDir,
      env: { BATON_PUBLIC_URL: server.url },
    })
    const warnings = await again.warnings()
    await again.close()
    await server.start(NO_PROVIDER)
    expect(warnings).toEqual([expect.stringContaining(`"${name}" cannot answer on chat. Version 1 has Dry run`)])
  })
})
