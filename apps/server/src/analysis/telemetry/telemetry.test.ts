import { buffer } from 'node:stream/consumers'
import { listen } from '@baton/adapters/testing'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { ApiClient, example } from '../../testing/api-client.ts'
import { serveBaton } from '../../testing/baton-process.ts'
import { createCluster } from '../../testing/cluster.ts'
import { engineering, hang } from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'
import { telemetrySettings } from './telemetry-settings.ts'

const attributesOf = ({ attributes }) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]))

/** An OTLP/HTTP receiver. While `mode` is not `take`, it keeps nothing. */
async function startReceiver() {
  const receiver = { mode: 'take', turnedAway: 0, requests: [] }
  const { origin, close } = await listen(async (request, response) => {
    const body = await buffer(request)
    if (receiver.mode === 'take') receiver.requests.push({ url: request.url, headers: request.headers, body })
    else receiver.turnedAway++
    if (receiver.mode !== 'hang') response.writeHead(receiver.mode === 'take' ? 200 : 500).end()
  })
  onTestFinished(close)
  const spansOf = (run) =>
    receiver.requests
      .flatMap(({ body }) => JSON.parse(body).resourceSpans)
      .flatMap(({ resource, scopeSpans }) => scopeSpans[0].spans.map((span) => ({ ...span, resource })))
      .filter(({ traceId }) => traceId === run.id.replaceAll('-', ''))
      .map((span) => ({ ...span, attributes: attributesOf(span), resource: attributesOf(span.resource) }))
  return Object.assign(receiver, {
    env: { OTEL_EXPORTER_OTLP_ENDPOINT: origin, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json' },
    spansOf,
    traceOf: (run) => vi.waitUntil(() => spansOf(run).length > 0 && spansOf(run), 30_000),
  })
}

const outline = (spans, parentId = undefined, indent = '') =>
  spans
    .filter(({ parentSpanId }) => parentSpanId === parentId)
    .sort((a, b) => a.attributes['baton.span.id'].localeCompare(b.attributes['baton.span.id']))
    .flatMap(({ name, spanId }) => [indent + name, ...outline(spans, spanId, `${indent}  `)])

const ENGINEERING = [
  'invoke_agent cto',
  '  chat scripted',
  '  chat scripted',
  '  execute_tool engineeringLeadTool',
  '    invoke_agent engineeringLead',
  '      chat scripted',
  '      chat scripted',
  '      execute_tool sqlExpertTool',
  '        invoke_agent sqlExpert',
  '          chat scripted',
  '        approval sqlExpertTool',
  '      execute_tool pythonExpertTool',
  '        invoke_agent pythonExpert',
  '          chat scripted',
]

const isoOf = (nanos) => new Date(Number(BigInt(nanos) / 1_000_000n)).toISOString()

describe('one process', () => {
  const baton = setUpTestServer()
  afterEach(() => baton.stop().then(vi.unstubAllEnvs))

  /** The SDK reads the process's own environment. */
  async function restartWith(env) {
    await baton.stop()
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
    await baton.start(env)
  }

  it('sends one nested trace with real times and no content for a run that paused for an approval', async () => {
    const receiver = await startReceiver()
    baton.script = engineering()
    const run = await baton.run(await baton.createProject(example('engineering')), 'The orders report is slow.')
    await restartWith({ ...receiver.env, OTEL_SERVICE_NAME: 'desk', OTEL_EXPORTER_OTLP_HEADERS: 'x-team=7' })
    const { usage } = await baton.decide(run.approvals[0].id, { reason: 'For the orders' })
    const [top, ...stored] = await baton.trace(run.id)
    await receiver.traceOf(run)
    await baton.stop()

    const spans = receiver.spansOf(run)
    expect(outline(spans)).toEqual(ENGINEERING)
    expect(receiver.requests).toMatchObject([{ url: '/v1/traces', headers: { 'x-team': '7' } }])
    expect(spans.slice(1).map((span) => [isoOf(span.startTimeUnixNano), isoOf(span.endTimeUnixNano)])).toEqual(
      stored.map(({ startedAt, endedAt }) => [startedAt, endedAt]),
    )
    expect(spans[0]).toMatchObject({
      resource: { 'service.name': 'desk' },
      attributes: {
        'gen_ai.agent.name': top.name,
        'gen_ai.conversation.id': run.conversationId,
        'baton.run.id': run.id,
      },
    })
    expect(spans[1].attributes).toMatchObject({ 'gen_ai.operation.name': 'chat', 'gen_ai.request.model': 'scripted' })
    const tokens = spans.map(({ attributes }) => Number(attributes['gen_ai.usage.input_tokens'] ?? 0))
    expect(tokens.reduce((sum, count) => sum + count)).toBe(usage.inputTokens)
    expect(String(receiver.requests[0].body)).not.toMatch(/orders|SELECT|Tune|Your role/)
  })

  it('sends content on request, failures, cancels and forks, also after the collector has refused them', async () => {
    const receiver = await startReceiver()
    receiver.mode = 'refuse'
    await restartWith({ ...receiver.env, OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'true' })
    const project = await baton.createProject({ agents: { a: { memory: {} } } })
    await baton.run(project, 'First', { conversationId: 'c' })
    const second = await baton.run(project, 'Second', { conversationId: 'c' })
    const { body: fork } = await baton.send('POST', `/api/v1/runs/${second.id}/fork`, { spanId: 'a.m1' })
    baton.script = () => ({ status: 400, body: { error: { message: 'Not today' } } })
    const failed = await baton.run(project, 'Hi')
    baton.script = hang
    await baton.run(project, 'Hi', { conversationId: 'c', wait: false })
    const queued = await baton.run(project, 'Hi', { conversationId: 'c', wait: false })
    await baton.trpc.runs.cancel.mutate({ runId: queued.id })
    await vi.waitUntil(() => receiver.turnedAway > 0, 30_000)
    receiver.mode = 'take'

    const [agent, chat] = await receiver.traceOf(second)
    const said = (role, content) => ({ role, parts: [{ type: 'text', content }] })
    expect(JSON.parse(chat.attributes['gen_ai.input.messages'])).toEqual([
      said('user', 'First'),
      said('assistant', 'OK'),
      said('user', 'Second'),
    ])
    expect(JSON.parse(chat.attributes['gen_ai.output.messages'])).toEqual([
      { ...said('assistant', 'OK'), finish_reason: 'stop' },
    ])
    expect((await receiver.traceOf(fork))[0].links).toMatchObject([{ traceId: agent.traceId, spanId: agent.spanId }])
    expect((await receiver.traceOf(failed))[0]).toMatchObject({
      status: { code: 2, message: expect.stringContaining('Not today') },
      attributes: { 'error.type': failed.error.code },
    })
    expect(await receiver.traceOf(queued)).toMatchObject([
      { name: 'invoke_agent a', attributes: { 'baton.run.status': 'cancelled' } },
    ])
  })

  it('runs, tallies and stops while the collector hangs, and speaks protobuf by default', async () => {
    const receiver = await startReceiver()
    receiver.mode = 'hang'
    // Far past this test's own time-out, so whatever waited for the collector would fail it.
    const env = { ...receiver.env, OTEL_EXPORTER_OTLP_PROTOCOL: '', OTEL_EXPORTER_OTLP_TIMEOUT: '3600000' }
    await baton.stop()
    const served = await serveBaton(['--port', '0', '--data', baton.storage.dataDir], {
      env: { ...env, OPENAI_BASE_URL: baton.model.url, BATON_MODEL: 'scripted' },
    })
    onTestFinished(() => served.stop('SIGKILL'))
    const api = new ApiClient(served.url)
    const name = await api.createProject({ agents: { a: {} } })
    const run = await api.run(name, 'Hi')
    await vi.waitUntil(() => receiver.turnedAway > 0, 30_000)
    expect(await api.run(name, 'Hi')).toMatchObject({ status: 'completed' })
    const { id: projectId } = await api.trpc.projects.get.query({ name })
    await vi.waitUntil(async () => (await api.trpc.insights.traffic.query({ projectId })).runs === 2, 30_000)
    expect(await served.stop()).toBe(0)

    receiver.mode = 'take'
    await restartWith(env)
    const traceId = Buffer.from(run.id.replaceAll('-', ''), 'hex')
    const { headers } = await vi.waitUntil(() => receiver.requests.find(({ body }) => body.includes(traceId)), 30_000)
    expect(headers['content-type']).toBe('application/x-protobuf')
  })
})

it.skipIf(!process.env.TEST_DATABASE_URL)('sends a run that moved between workers once, of all processes', async () => {
  const receiver = await startReceiver()
  const cluster = await createCluster(engineering())
  onTestFinished(cluster.close)
  const [api, first] = await Promise.all([cluster.server(receiver.env), cluster.worker(receiver.env)])
  const project = await api.createProject(example('engineering'))
  const runs = await Promise.all(Array.from({ length: 5 }, () => api.run(project, 'Hi')))
  await Promise.all([first.stop('SIGKILL'), cluster.worker(receiver.env)])
  await Promise.all(runs.map((run) => api.decide(run.approvals[0].id)))
  const sent = 'SELECT FROM "RunTally" WHERE "exportAt" IS NULL'
  await vi.waitUntil(async () => (await cluster.sql(sent)).length === runs.length, 30_000)
  for (const run of runs) expect(outline(receiver.spansOf(run))).toEqual(ENGINEERING)
})

describe('settings', () => {
  const endpoint = { OTEL_EXPORTER_OTLP_ENDPOINT: ' http://collector.test:4318 ' }

  it.each([
    [{}, undefined],
    [{ ...endpoint, OTEL_SDK_DISABLED: 'TRUE' }, undefined],
    [{ ...endpoint, OTEL_TRACES_EXPORTER: 'none' }, undefined],
    [{ OTEL_TRACES_EXPORTER: 'console, otlp' }, { protocol: 'http/protobuf', withContent: false }],
    [
      { ...endpoint, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json', OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: 'grpc' },
      { protocol: 'grpc', withContent: false },
    ],
    [
      { ...endpoint, OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'SPAN_ONLY' },
      { protocol: 'http/protobuf', withContent: true },
    ],
  ])('reads %j', (env, settings) => expect(telemetrySettings(env)).toEqual(settings))

  it('names a wrong protocol or endpoint', () => {
    expect(() => telemetrySettings({ ...endpoint, OTEL_EXPORTER_OTLP_PROTOCOL: 'http' })).toThrow(
      /PROTOCOL.*http\/json/,
    )
    expect(() => telemetrySettings({ OTEL_EXPORTER_OTLP_ENDPOINT: 'collector.test:4318' })).toThrow('must be a URL')
  })
})
