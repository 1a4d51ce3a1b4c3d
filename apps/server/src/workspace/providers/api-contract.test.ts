import { startVendorServer } from '@baton/adapters/testing/vendors'
import { MODEL_APIS } from '@baton/spec'
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { attached, newPhoto } from '../../testing/attachments.ts'
import { ORCHESTRATOR, RETURNS } from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer()
const THOUGHT = 'Staff code 7'
const SIGNATURE = 'c2lnbmVk'
const KEY = 'sk-contract-key'
const RULING = { eligible: true, reason: 'Wrong sizes are free.' }
const REPLY = `${JSON.stringify(RULING)} | 3-5 business days.`
const vendor = await startVendorServer()

/** The support desk, whose agents all reason first. The orchestrator asks both specialists, and repeats their answers. */
function supportDesk({ messages, tools = [] }) {
  const reasoned = { reasoning: THOUGHT, reasoningSignature: SIGNATURE }
  const system = messages[0].content
  if (system.includes(RETURNS)) return { ...reasoned, content: JSON.stringify(RULING) }
  if (!system.includes(ORCHESTRATOR)) return { ...reasoned, content: '3-5 business days.' }
  const turn = messages.slice(messages.findLastIndex(({ role }) => role === 'user'))
  // Gemini wraps a result in an object.
  const results = turn.flatMap(({ role, content }) =>
    role !== 'tool' ? [] : content.startsWith('{"name"') ? JSON.parse(content).content : content,
  )
  if (results.length > 0) return { ...reasoned, content: results.join(' | ') }
  const files = JSON.stringify(tools).includes('torn.png') ? ['torn.png'] : undefined
  const call = (name, task, files) => ({ name, arguments: JSON.stringify({ task, files }) })
  return {
    ...reasoned,
    toolCalls: [call('returnsPolicyAgentTool', 'Order 20817', files), call('shippingInfoAgentTool', 'How long?')],
  }
}

beforeAll(async () => {
  vendor.answer = supportDesk
  for (const api of MODEL_APIS) {
    const provider = {
      name: api,
      preset: 'compatible',
      api,
      baseUrl: vendor.urlFor(api),
      model: 'thinker',
      apiKey: KEY,
    }
    await baton.trpc.providers.save.mutate({ ...provider, create: true })
  }
})
afterAll(() => vendor.close())
beforeEach(() => {
  vendor.requests.length = 0
  vendor.trouble = () => undefined
})

function createDesk(model, change = () => {}) {
  const desk = example('support-desk')
  for (const agent of Object.values(desk.agents)) agent.model = { reasoning: 'low', ...model }
  change(desk.agents.supportOrchestrator)
  return baton.createProject(desk)
}

const orchestratorBodies = () => vendor.requests.flatMap(({ body }) => (body.includes(ORCHESTRATOR) ? body : []))
const modelSpans = async (run) => (await baton.trace(run.id)).filter(({ kind }) => kind === 'model')

/** Where each API is called, and what shows that its reasoning has gone back, where the mock signs it. */
const WIRE = {
  chat: ['/v1/chat/completions', `"reasoning_content":"${THOUGHT}"`],
  responses: ['/v1/responses', '"encrypted_content":"'],
  anthropic: ['/v1/messages', `"thinking":"${THOUGHT}","signature":"${SIGNATURE}"`],
  gemini: ['/v1beta/models/thinker:streamGenerateContent?alt=sse'],
  bedrock: ['/model/thinker/converse-stream'],
  ollama: ['/api/chat'],
}

describe.each(MODEL_APIS)('the support desk over %s', (api) => {
  const [path, reasoningSentBack] = WIRE[api]

  it('makes parallel calls, reads a typed answer, and keeps reasoning for the trace', async () => {
    const run = await baton.run(await createDesk({ provider: api }), 'Can I return order 20817, and how long?')
    expect(run.error ?? run.output).toBe(REPLY)
    expect(vendor.requests.map((request) => request.path)).toEqual(Array(4).fill(path))
    expect(JSON.stringify(vendor.requests[0].headers)).toContain(KEY)
    const trace = await baton.trace(run.id)
    expect(trace.find(({ name }) => name === 'returnsPolicyAgentTool').output).toEqual(RULING)
    const calls = trace.filter(({ kind }) => kind === 'model')
    expect(calls.map(({ output, attributes }) => [output.reasoning, attributes.api])).toEqual(
      // The mock does not put reasoning where Ollama does.
      Array(4).fill([api === 'ollama' ? undefined : THOUGHT, api]),
    )
  })

  it('waits for an approval through a restart, and remembers the turn', async () => {
    const project = await createDesk({ provider: api }, ({ tools }) =>
      Object.assign(tools.returnsPolicyAgentTool, { approval: true }),
    )
    const { approvals, conversationId } = await baton.run(project, 'Both, please')
    await baton.stop()
    await baton.start()
    expect((await baton.decide(approvals[0].id)).output).toBe(REPLY)
    expect(vendor.requests).toHaveLength(4)
    if (reasoningSentBack) expect(orchestratorBodies()[1]).toContain(reasoningSentBack)

    expect((await baton.run(project, 'Once more', { conversationId })).status).toBe('waiting')
    expect(orchestratorBodies()[2]).toMatch(/Both, please.*Order 20817.*Wrong sizes.*Once more/)
  })

  it('gives a photo only to the specialist that it is passed to, and keeps its bytes out of the trace', async () => {
    const attachments = [attached('torn.png', newPhoto())]
    const run = await baton.run(await createDesk({ provider: api }), 'Both, please', { attachments })
    expect(run.error ?? run.output).toBe(REPLY)
    const withPhoto = vendor.requests.filter(({ body }) => body.includes('iVBOR'))
    expect(withPhoto.map(({ body }) => body.includes(RETURNS))).toEqual([false, true, false])
    const trace = JSON.stringify(await baton.trace(run.id))
    expect([trace.includes('torn.png was sent as an image.'), trace.includes('iVBOR')]).toEqual([true, false])
  })

  it('forks from a call with another result', async () => {
    const run = await baton.run(await createDesk({ provider: api }), 'Both, please')
    const { body } = await baton.send('POST', `/api/v1/runs/${run.id}/fork`, { spanId: 'a.t1-1', output: 'Tomorrow.' })
    expect(body.output).toBe(`${JSON.stringify(RULING)} | Tomorrow.`)
    expect(vendor.requests).toHaveLength(5)
  })

  it("goes on at another vendor in mid-run, which gets none of the first one's reasoning", async () => {
    const other = MODEL_APIS[(MODEL_APIS.indexOf(api) + 1) % MODEL_APIS.length]
    const project = await createDesk({ provider: api, name: 'failing', fallbacks: [{ provider: other }] })
    vendor.trouble = () => (vendor.requests.length === 4 ? { status: 401, body: {} } : undefined)
    const run = await baton.run(project, 'Both, please')
    expect(run.output).toBe(REPLY)
    expect(vendor.requests.at(-1).path).toBe(WIRE[other][0])
    expect(vendor.requests.at(-1).body).not.toMatch(new RegExp(`${THOUGHT}|${SIGNATURE}|"encrypted_content"`))
    expect((await modelSpans(run)).at(-1)).toMatchObject({
      name: 'thinker',
      attributes: {
        api: other,
        retries: [{ error: { code: 'model-auth' }, model: { provider: other, reasoning: 'low' } }],
      },
    })
  })

  it.each([
    [
      'an error in the stream',
      'error-in-stream',
      { code: 'model-server-error', message: expect.stringContaining('overloaded') },
    ],
    ['a stream that just ends', { raw: '' }, { code: 'model-cut-short' }],
  ])('tries again after %s', async (_, trouble, error) => {
    vendor.trouble = () => (vendor.requests.length === 1 ? trouble : undefined)
    const run = await baton.run(await createDesk({ provider: api }), 'Both, please')
    expect(run.error ?? run.output).toBe(REPLY)
    expect((await modelSpans(run))[0].attributes.retries).toMatchObject([{ error }])
  })

  it('hangs up when the run is cancelled', async () => {
    vendor.trouble = () => 'silence'
    const { id } = await baton.run(await createDesk({ provider: api }), 'Both, please', { wait: false })
    await vi.waitUntil(() => vendor.requests.length > 0, { timeout: 30_000 })
    expect((await baton.send('POST', `/api/v1/runs/${id}/cancel`)).body.status).toBe('cancelled')
    await vendor.requests[0].closed
  })
})
