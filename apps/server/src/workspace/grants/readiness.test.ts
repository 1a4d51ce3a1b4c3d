import { expect, it } from 'vitest'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer()
const idOf = async (name) => (await baton.trpc.projects.get.query({ name })).id
const post = (name, action, body?) => baton.send('POST', `/api/v1/projects/${name}/${action}`, body)
const save = (name, document) => baton.send('PUT', `/api/v1/projects/${name}`, { format: 1, name, ...document })
const setSecret = (name, value = 'long enough') =>
  baton.trpc.secrets.set.mutate({ name, value, hosts: ['example.com'] })
const addProvider = (name) =>
  baton.trpc.providers.save.mutate({ name, preset: 'compatible', baseUrl: baton.model.url, model: 'm', create: true })
const chat = { kind: 'chat', agent: 'desk' }
const using = (provider, secret) => ({
  agents: {
    desk: {
      model: { provider },
      tools: { ask: { kind: 'a2a', url: 'https://example.com', headers: { key: { secret } } } },
    },
  },
  triggers: { chat },
})

it('refuses to publish what cannot run here, names each thing where it is used, and still runs the draft', async () => {
  const { agents } = using('gone', 'GONE')
  const knowledge = { notes: { files: { 'a.md': { sha256: 'a'.repeat(64) } } } }
  const name = await baton.createProject({ agents: { ...agents, other: {} }, knowledge })
  const { status, body } = await post(name, 'publish')
  expect([status, body.error.code]).toEqual([409, 'not-ready'])
  expect(body.error.problems).toMatchObject([
    { code: 'missing-provider', path: 'agents.desk.model.provider', message: expect.stringContaining('"gone"') },
    { code: 'missing-secret', path: 'agents.desk.tools.ask.headers.key', message: expect.stringContaining('"GONE"') },
    { code: 'missing-file', path: 'knowledge.notes.files.a.md', message: expect.stringContaining('"a.md"') },
  ])
  expect((await baton.trpc.doctor.examine.query({ projectId: await idOf(name) })).problems).toEqual(body.error.problems)
  expect((await baton.run(name, 'Hi', { agent: 'other' })).status).toBe('completed')
})

it('names who uses a deleted secret or provider, fails their triggers, and refuses a rollback to them', async () => {
  await Promise.all([setSecret('CRM'), setSecret('IDLE'), addProvider('team')])
  const name = await baton.createProject(using('team', 'CRM'))
  const projectId = await idOf(name)
  const state = async () => (await baton.trpc.triggers.states.query({ projectId }))[0]
  await post(name, 'publish')
  await save(name, { agents: { desk: { model: { provider: 'team' } } }, triggers: { chat } })
  expect((await state()).status).toBe('listening')

  expect((await baton.send('DELETE', '/api/v1/secrets/IDLE')).status).toBe(204)
  expect((await baton.send('DELETE', '/api/v1/secrets/CRM')).body).toEqual({
    usedBy: [{ project: name, draft: false, live: true }],
  })
  expect(await state()).toMatchObject({ status: 'failing', detail: expect.stringContaining('"CRM"') })
  await post(name, 'publish')
  expect((await state()).status).toBe('listening')
  expect((await post(name, 'rollback', { version: 1 })).body.error).toMatchObject({
    code: 'not-ready',
    problems: [{ code: 'missing-secret' }],
  })

  expect(await baton.trpc.providers.delete.mutate({ name: 'team' })).toEqual({
    usedBy: [{ project: name, draft: true, live: true }],
  })
  expect(await state()).toMatchObject({ status: 'failing', detail: expect.stringContaining('"team"') })
})

it('does not call a trigger listening whose token secret is too short to be used', async () => {
  await setSecret('SHORT')
  const site = { ...chat, access: 'token', tokenSecret: { secret: 'SHORT' } }
  const name = await baton.createProject({ agents: { desk: {} }, triggers: { site } })
  await post(name, 'publish')
  expect(await baton.trpc.triggers.states.query({ projectId: await idOf(name) })).toMatchObject([
    { status: 'failing', detail: expect.stringContaining('fewer than 32') },
  ])
})

it('says when a publish or a rollback changes who has access', async () => {
  const name = await baton.createProject({ agents: { desk: {} }, triggers: { chat: { ...chat, access: 'public' } } })
  await post(name, 'publish')
  await save(name, { agents: { desk: {} }, triggers: { chat } })
  expect((await post(name, 'publish')).body.accessChanges).toEqual([
    'chat will be open to programs with an API key (until now: anyone).',
  ])
  expect((await post(name, 'publish')).body).toEqual({ version: 3 })
  expect((await post(name, 'rollback', { version: 1 })).body).toEqual({
    version: 1,
    accessChanges: ['chat will be open to anyone (until now: programs with an API key).'],
  })
})
