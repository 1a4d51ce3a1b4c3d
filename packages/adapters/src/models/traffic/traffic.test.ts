import { setTimeout as sleep } from 'node:timers/promises'
import { InMemoryConversation } from '@baton/engine'
import { expect, onTestFinished, test } from 'vitest'
import { createOutboundClient } from '../../outbound/outbound-client.ts'
import { startScriptedModelServer } from '../../testing/scripted-model-server.ts'
import { createModelResolver } from '../model-resolver.ts'

/** Providers by name, each with its script. The first is the default. */
async function setUp(scripts, defaultFallbacks = []) {
  const outbound = createOutboundClient()
  onTestFinished(outbound.close)
  const servers = {}
  const providers = []
  for (const [name, script] of Object.entries(scripts)) {
    servers[name] = await startScriptedModelServer(script)
    onTestFinished(servers[name].close)
    providers.push({ name, preset: 'compatible', baseUrl: servers[name].url, model: `${name}-model` })
  }
  const resolveModel = createModelResolver({
    providers: async () => providers,
    fallbacks: async () => defaultFallbacks,
    outbound,
  })
  async function ask(model) {
    const project = { format: 1, name: 'p', agents: { a: { model } } }
    const run = await new InMemoryConversation({ project, resolveModel }).createRun({ agent: 'a', message: 'Hi' })
    return { ...(await run.advance()), call: run.state.spans.get('a.m1') }
  }
  return { ...servers, ask }
}

const failing = (status) => () => ({ status, headers: { 'retry-after-ms': '1' } })
const spare = () => 'Spare'

test('500 runs all complete at a provider that takes 50 at a time', async () => {
  let busy = 0
  const { main, ask } = await setUp({
    async main() {
      if (busy >= 50) return { status: 429 }
      busy++
      await sleep(200)
      busy--
      return 'OK'
    },
  })
  const runs = await Promise.all(Array.from({ length: 500 }, () => ask()))
  expect(runs.filter(({ status }) => status !== 'completed')).toEqual([])
  // Each is refused about once, and then waits its turn.
  expect(main.requests.length).toBeLessThan(1_500)
})

test('a provider that refuses every call fails them all, or hands them to the fallback', async () => {
  const { ask } = await setUp({ main: failing(429), spare })
  const many = (model) => Promise.all(Array.from({ length: 30 }, () => ask(model)))
  expect(new Set((await many()).map(({ error }) => error.code))).toEqual(new Set(['model-rate-limit']))
  const outputs = (await many({ fallbacks: [{ provider: 'spare' }] })).map(({ output }) => output)
  expect(new Set(outputs)).toEqual(new Set(['Spare']))
})

test('a provider that is down gets one more chance, and is then passed over', async () => {
  const { main, ask, spare: second } = await setUp({ main: failing(503), spare }, [{ provider: 'spare' }])
  const [first, next] = [await ask({ name: 'big', temperature: 0 }), await ask({ name: 'big' })]
  expect([first.output, next.output, main.requests.length]).toEqual(['Spare', 'Spare', 2])
  expect(second.requests[0].body).toMatchObject({ model: 'spare-model', temperature: 0 })
  expect(next.call).toMatchObject({ name: 'spare-model', retries: [], passedOver: [{ code: 'model-server-error' }] })
})

test('one that is passed over is still asked when the others fail too', async () => {
  const replies = { main: [{ status: 402 }, 'Back'], spare: ['Spare', { status: 402 }] }
  const { ask } = await setUp({ main: () => replies.main.shift(), spare: () => replies.spare.shift() }, [
    { provider: 'spare' },
  ])
  expect([(await ask()).output, (await ask()).output]).toEqual(['Spare', 'Back'])
})

test("the default provider's fallbacks are not for an agent that chose its provider, or has none", async () => {
  const { ask, spare: second } = await setUp({ main: failing(401), spare }, [{ provider: 'spare' }])
  const runs = [await ask({ provider: 'main' }), await ask({ fallbacks: [] })]
  expect([runs.map(({ status }) => status), second.requests]).toEqual([['failed', 'failed'], []])
})

test('a fallback that is not set up is skipped, and named if it was the last', async () => {
  const { ask } = await setUp({ main: failing(400), spare })
  expect((await ask({ fallbacks: [{ provider: 'gone' }, { provider: 'spare' }] })).output).toBe('Spare')
  expect((await ask({ fallbacks: [{ provider: 'gone' }] })).error.message).toMatch(/HTTP 400.*fallback.*"gone"/)
})
