import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { freePort } from '../../testing/free-port.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer()
const KEY = 'sk-very-secret-key'
const form = (name, changes) => ({
  name,
  preset: 'compatible',
  baseUrl: baton.model.url,
  model: 'small',
  create: true,
  ...changes,
})
const runOn = async (model) => baton.run(await baton.createProject({ agents: { a: { model } } }), 'Hi')

it("sends an agent's calls to its own provider and model, with the key", async () => {
  await baton.trpc.providers.save.mutate(form('team', { apiKey: ` ${KEY}\n` }))
  await runOn({ provider: 'team', name: 'large', temperature: 0 })
  await runOn(undefined)
  await baton.trpc.providers.setDefault.mutate({ name: 'team' })
  await runOn(undefined)
  expect(
    baton.model.requests.map(({ body, headers }) => [body.model, body.temperature, headers.authorization]),
  ).toEqual([
    ['large', 0, `Bearer ${KEY}`],
    ['scripted', undefined, undefined],
    ['small', undefined, `Bearer ${KEY}`],
  ])
  await baton.trpc.providers.delete.mutate({ name: 'team' })
})

it('keeps a key out of answers, traces and the data folder, even when the server echoes it', async () => {
  await baton.trpc.providers.save.mutate(form('echo', { apiKey: KEY }))
  baton.script = () => ({ status: 401, body: { error: { message: `Incorrect key ${KEY}` } } })
  const run = await runOn({ provider: 'echo' })
  expect(run.error.message).toContain('"echo"')
  expect(JSON.stringify([run, await baton.trace(run.id), await baton.trpc.providers.list.query()])).not.toContain(KEY)

  await baton.stop()
  const files = readdirSync(baton.storage.dataDir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  const holding = (text) => files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(text))
  expect([holding(KEY).length, holding(run.id).length > 0]).toEqual([0, true])
  await baton.start()
})

it('keeps the key through an edit, but sends it to no new URL', async () => {
  await baton.trpc.providers.save.mutate(form('bound', { apiKey: KEY }))
  await baton.trpc.providers.save.mutate(form('bound', { create: false, model: 'other' }))
  const moved = form('bound', { create: false, baseUrl: `${baton.model.url}/elsewhere` })
  await expect(baton.trpc.providers.save.mutate(moved)).rejects.toThrow('Enter the API key again')
  await expect(baton.trpc.providers.test.mutate(moved)).rejects.toThrow('Enter the API key again')
  await baton.trpc.providers.test.mutate(form('bound'))
  expect([...new Set(baton.model.requests.map(({ headers }) => headers.authorization))]).toEqual([`Bearer ${KEY}`])
})

it("gives the default provider's fallbacks to its agents, and forgets one that is deleted", async () => {
  await baton.trpc.providers.save.mutate(form('spare'))
  const setFallbacks = (provider) => baton.trpc.providers.setFallbacks.mutate({ fallbacks: [{ provider }] })
  await expect(setFallbacks('dry-run')).rejects.toThrow('cannot stand in')
  await expect(setFallbacks('gone')).rejects.toThrow('no provider named "gone"')
  await setFallbacks('spare')
  baton.script = ({ body }) => (body.model === 'small' ? 'Spare' : { status: 400 })
  expect((await runOn(undefined)).output).toBe('Spare')
  await baton.trpc.providers.delete.mutate({ name: 'spare' })
  expect(await baton.trpc.providers.fallbacks.query()).toEqual([])
})

it('names a dead URL and a malformed one', async () => {
  const baseUrl = `http://127.0.0.1:${await freePort()}/v1`
  await expect(baton.trpc.providers.test.mutate(form('dead', { baseUrl }))).rejects.toThrow(baseUrl)
  await expect(baton.trpc.providers.test.mutate(form('odd', { baseUrl: 'my server' }))).rejects.toThrow(
    'must start with http',
  )
})

it('refuses to start with another secret key', async () => {
  await baton.stop()
  await expect(baton.start({ BATON_SECRET_KEY: 'another key' })).rejects.toThrow('BATON_SECRET_KEY does not fit')
  await baton.start()
})

it('uses Dry run only while no provider is set up, and marks it', async () => {
  await baton.stop()
  await baton.start({ OPENAI_BASE_URL: undefined, BATON_MODEL: undefined })
  for (const { name } of await baton.trpc.providers.list.query()) await baton.trpc.providers.delete.mutate({ name })
  const project = await baton.createProject(example('support-desk'))
  expect(await baton.run(project, 'Can I return my order?')).toMatchObject({ status: 'completed', simulated: true })

  await baton.trpc.providers.save.mutate(form('failing'))
  baton.script = () => ({ status: 404 })
  expect((await baton.run(project, 'Can I return my order?')).status).toBe('failed')
})
