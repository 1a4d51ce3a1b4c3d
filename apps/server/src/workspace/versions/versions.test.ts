import { expect, it, vi } from 'vitest'
import { callingOnce } from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer()

const saying = (word, approval = false) => ({
  agents: { a: { tools: { say: { kind: 'custom', code: `export default () => '${word}'`, approval } } } },
  triggers: { chat: { kind: 'chat', agent: 'a' } },
})

async function project(document) {
  baton.script = callingOnce(['say'])
  const name = await baton.createProject(document)
  const call = (method, path, body) => baton.send(method, `/api/v1/projects/${name}${path}`, body)
  return {
    name,
    call,
    save: (next) => call('PUT', '', { format: 1, name, ...next }),
    ask: () => baton.run(name, 'Hi', { draft: false }),
  }
}

it('serves the live version whatever the draft says, rolls back at once, and leaves a run on its own', async () => {
  const { call, save, ask } = await project(saying('one'))
  await call('POST', '/publish')
  await save(saying('two', true))
  expect((await ask()).output).toBe('one')
  await call('POST', '/publish', { note: 'Asks first 😀\0' })
  const { approvals } = await ask()

  expect((await call('POST', '/rollback', { version: 1 })).status).toBe(200)
  expect((await ask()).output).toBe('one')
  expect((await baton.decide(approvals[0].id)).output).toBe('two')
  expect((await call('GET', '')).body).toMatchObject(saying('two', true))
  expect((await call('GET', '/versions/1')).body).toMatchObject(saying('one'))
  expect((await call('POST', '/rollback', { version: 3 })).status).toBe(404)
  expect((await call('GET', '/versions')).body.versions).toMatchObject([
    { version: 2, live: false, note: 'Asks first 😀\0' },
    { version: 1, live: true },
  ])
  expect((await call('POST', '/publish')).body).toEqual({ version: 3 })
})

it('can require that the tests have passed on this very draft', async () => {
  const tested = (word) => ({
    ...saying(word),
    requirePassingTests: true,
    tests: { says: { agent: 'a', turns: [{ message: 'Hi', expect: { contains: ['one'] } }] } },
  })
  const { name, call, save } = await project(tested('one'))
  const { id: projectId } = await baton.trpc.projects.get.query({ name })
  const publish = async () => (await call('POST', '/publish')).body
  async function runTests() {
    await baton.trpc.tests.start.mutate({ projectId })
    await vi.waitUntil(async () => (await baton.trpc.tests.standing.query({ projectId })).latest[0]?.isCurrent, 60_000)
  }

  expect((await publish()).error.code).toBe('tests-not-passed')
  await runTests()
  expect(await publish()).toEqual({ version: 1 })
  await save(tested('two'))
  expect((await publish()).error.code).toBe('tests-not-passed')
  await runTests()
  expect((await publish()).error.code).toBe('tests-not-passed')
})
