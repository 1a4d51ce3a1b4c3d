import { expect, onTestFinished, test } from 'vitest'
import { createOutboundClient } from '../outbound/outbound-client.ts'
import { listen } from '../testing/listen.ts'
import { createModelResolver } from './model-resolver.ts'
import type { Provider } from './provider.ts'

async function setUp(providers: Partial<Provider>[], lists: [status: number, body: unknown][] = []) {
  const { origin, close } = await listen((_, response) => {
    const [status, body] = lists.shift() ?? [500, 'No request was expected.']
    response.writeHead(status).end(JSON.stringify(body))
  })
  const outbound = createOutboundClient()
  onTestFinished(() => outbound.close().then(close))
  const base: Provider = { name: 'environment', preset: 'compatible', baseUrl: origin, model: '' }
  return createModelResolver({ providers: async () => providers.map((each) => ({ ...base, ...each })), outbound })
}

const two = [
  { name: 'first', model: 'a' },
  { name: 'second', model: 'b' },
]

test('Dry run is the default only while no provider is set up', async () => {
  expect(await (await setUp([]))(undefined)).toMatchObject({ simulated: true })
  expect(await (await setUp(two))(undefined)).toMatchObject({ provider: 'first', name: 'a', simulated: false })
})

test('an agent can choose a provider, a model or Dry run', async () => {
  const resolve = await setUp(two)
  expect(await resolve({ provider: 'second' })).toMatchObject({ provider: 'second', name: 'b' })
  expect(await resolve({ name: 'c' })).toMatchObject({ provider: 'first', name: 'c' })
  expect(await resolve({ provider: 'dry-run' })).toMatchObject({ simulated: true })
})

test('an unknown provider is an error that lists the known ones, never Dry run', async () => {
  await expect((await setUp(two))({ provider: 'third' })).rejects.toThrow(/"third".*first, second, dry-run/)
  await expect((await setUp([]))({ provider: 'third' })).rejects.toMatchObject({ code: 'unknown-provider' })
})

test('without a model, the first listed is used; the list is remembered, but a failure is not', async () => {
  const resolve = await setUp(
    [{}],
    [
      [503, 'Loading'],
      [200, { data: [{ id: 'z' }, { id: 'a' }] }],
    ],
  )
  await expect(resolve(undefined)).rejects.toThrow('Loading')
  expect([(await resolve(undefined)).name, (await resolve(undefined)).name]).toEqual(['z', 'z'])
})

test.each<[string, number, unknown]>([
  ['is empty', 200, { data: [] }],
  ['is null', 200, { data: null }],
  ['is missing', 404, {}],
])('where the list of models %s, the error names BATON_MODEL', async (_, status, body) => {
  await expect((await setUp([{}], [[status, body]]))(undefined)).rejects.toThrow('Set BATON_MODEL')
})

test("a hosted service's model is not chosen by chance", async () => {
  await expect((await setUp([{ preset: 'openrouter' }]))(undefined)).rejects.toThrow(/many models.*Set BATON_MODEL/)
})
