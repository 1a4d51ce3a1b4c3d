import { describe, expect, it } from 'vitest'
import { calling, callingOnce, gate } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'
import { runSql } from '../../testing/test-storage.ts'

const returning = (chars: number, more = {}) => ({
  kind: 'custom',
  description: 'Reads.',
  code: `export default () => 'x'.repeat(${chars})`,
  ...more,
})

const reader = (tools, more = {}) => ({
  agents: { reader: { role: 'Reader', maxIterations: 100, tools, ...more } },
  triggers: { chat: { kind: 'chat', agent: 'reader', access: 'public' } },
})

const readsTimes = (times: number) => (request) =>
  request.body.messages.filter(({ role }) => role === 'tool').length < times ? calling(['read']) : 'Done.'

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)

  it('ends a run whose log is full, and says what it had done', { timeout: 120_000 }, async () => {
    baton.script = readsTimes(112)
    const run = await baton.run(
      await baton.createProject(reader({ read: returning(5e6, { hosts: ['127.0.0.1'] }) })),
      'Read',
      { wait: false },
    )
    await expect
      .poll(async () => (await baton.getRun(run.id)).status, { timeout: 100_000, interval: 500 })
      .toBe('failed')
    const { error, effects } = await baton.getRun(run.id)
    expect(error).toEqual({ code: 'log-limit', message: expect.stringMatching(/64 MB.*completed: 14\./) })
    expect(effects).toEqual(Array(14).fill({ tool: 'read', arguments: '{}', isDone: true }))
    expect((await baton.send('POST', `/api/v1/runs/${run.id}/retry`, {})).body.error.code).toBe('cannot-retry')

    const seqs = []
    let chars = 0
    for await (const { seq, output = '' } of baton.events(run.id)) {
      seqs.push(seq)
      chars += output.length
    }
    expect([chars, seqs]).toEqual([14 * 5e6, seqs.map((_, index) => index + 1)])
  })

  it('decides an approval after a large result, and the model still gets that result', async () => {
    const replies = [calling(['read']), calling(['send']), 'Sent.']
    baton.script = () => replies.shift()
    const tools = { read: returning(50_000), send: returning(1, { approval: true }) }
    const { approvals } = await baton.run(await baton.createProject(reader(tools)), 'Go')
    expect((await baton.decide(approvals[0].id)).output).toBe('Sent.')
    expect(baton.model.requests[2].body.messages[3].content).toBe('x'.repeat(50_000))
  })

  it('exports a trace that grows with the log, and adds up to the whole one', async () => {
    baton.script = readsTimes(8)
    const { id } = await baton.run(await baton.createProject(reader({ read: returning(10_000) })), 'Read')
    const inputsOf = (spans) => spans.flatMap(({ kind, input }) => (kind === 'model' ? input : []))
    const brief = inputsOf((await baton.trpc.runs.export.query({ runId: id })).spans)
    const whole = inputsOf(await baton.trace(id))
    expect(brief[0]).toEqual(whole[0])
    expect(brief[8]).toEqual({ after: 'a.m8', messages: whole[8].messages.slice(-2) })
    expect(brief.flatMap(({ messages }) => messages)).toEqual(whole[8].messages)
  })

  it('refuses deep variables that come with an Idempotency-Key', async () => {
    const body = `{"message":"Hi","draft":true,"variables":{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}}`
    const path = `/api/v1/projects/${await baton.createProject(reader({}))}/runs`
    expect(await baton.send('POST', path, body, { 'idempotency-key': 'one' })).toMatchObject({
      status: 400,
      body: { error: { code: 'too-deep' } },
    })
  })

  it('refuses one stream too many on a run, until another has closed', async () => {
    const answer = gate<string>()
    baton.script = () => answer.opened
    const { id } = await baton.run(await baton.createProject(reader({})), 'Wait', { wait: false })
    const open = () => fetch(`${baton.url}/api/v1/runs/${id}/events`)
    const streams = await Promise.all(Array.from({ length: 21 }, open))
    expect(streams.map(({ status }) => status).sort()).toEqual([...Array(20).fill(200), 429])
    await streams.find(({ ok }) => ok).body.cancel()
    await expect.poll(async () => (await open()).status).toBe(200)
    answer.open('Done.')
    expect(await streams.findLast(({ ok }) => ok).text()).toContain('run.completed')
  })
})

describe.skipIf(!process.env.TEST_DATABASE_URL)('what is stored, on postgres', () => {
  const baton = setUpTestServer('postgres')
  const sql = (text: string) => runSql(baton.storage.env.DATABASE_URL, text)

  it('holds no copy of a long instruction, which events and the trace show all the same', async () => {
    const [first, second] = ['"Ä\u0000\n', '😀 '].map((text) => text.repeat(15_000))
    const instructions = `\n${first}{{ vars.plan }}${second}`
    const project = await baton.createProject({
      ...reader({ read: returning(1, { approval: true, set: { plan: '"gold"' } }) }, { instructions }),
      variables: { plan: { type: 'string', default: 'free' } },
    })
    const opened = gate()
    baton.script = (request) => opened.opened.then(() => callingOnce(['read'])(request))
    const { id } = await baton.run(project, 'Go', { wait: false })
    const streamed = []
    for await (const event of baton.events(id)) {
      opened.open()
      if (event.type === 'run.waiting') await baton.decide(event.approvalIds[0], { wait: false })
      if (event.type === 'model.started') streamed.push(event.system)
    }
    await baton.send('PUT', `/api/v1/projects/${project}`, { format: 1, name: project, ...reader({}) })

    const sent = baton.model.requests.map(({ system }) => system)
    expect(sent[1]).toContain(`${first}gold${second.trim()}`)
    expect(streamed).toEqual(sent)
    const spans = await baton.trace(id)
    expect(spans.flatMap(({ input }) => input.system ?? [])).toEqual(sent)
    expect(spans[0].attributes.instructions).toEqual([{ text: instructions }])
    const [{ bytes }] = await sql(
      `SELECT sum(length("eventJson"))::int AS bytes FROM "RunEvent" WHERE "runId" = '${id}'`,
    )
    expect(bytes).toBeLessThan(10_000)
  })

  it.each([
    ['results', 'tool.completed', 200],
    ['answers', 'agent.completed', 400],
  ])('outlasts an old run with 560 MB of %s', { timeout: 120_000 }, async (_, type, status) => {
    const project = await baton.createProject(reader({}))
    const { id } = await baton.run(project, 'Hello')
    const isTallied = async () => (await sql(`SELECT FROM "RunTally" WHERE "runId" = '${id}'`)).length
    await expect.poll(isTallied, { timeout: 30_000 }).toBe(1)
    await baton.stop()
    await sql(`
      UPDATE "RunEvent" SET seq = seq + 112 FROM "Run" r WHERE r.id = '${id}' AND "runId" = r.id AND seq = r."lastSeq";
      INSERT INTO "RunEvent" SELECT id, "lastSeq" + n,
        '{"type":"${type}","spanId":"a.t9-' || n || '","at":"2027-01-01T00:00:00.000Z","output":"' || repeat('x', 5000000) || '"}'
      FROM "Run", generate_series(0, 111) n WHERE id = '${id}';
      DELETE FROM "RunTally" WHERE "runId" = '${id}'; DELETE FROM "AgentTally" WHERE "runId" = '${id}';
      UPDATE "Run" SET tallied = false, "lastSeq" = "lastSeq" + 112 WHERE id = '${id}'`)
    await baton.start()

    await expect.poll(isTallied, { timeout: 60_000 }).toBe(1)
    expect((await baton.send('GET', `/api/v1/runs/${id}`)).status).toBe(status)
    expect((await baton.send('GET', `/api/v1/runs/${id}/trace`)).body.error.code).toBe('log-too-large')
    expect((await baton.send('GET', `/api/v1/projects/${project}/symptoms`)).status).toBe(200)
    const after = {
      'last-event-id': String((await sql(`SELECT "lastSeq" FROM "Run" WHERE id = '${id}'`))[0].lastSeq - 3),
    }
    const types = []
    for await (const event of baton.events(id, after)) types.push(event.type)
    expect(types).toEqual([type, type, 'run.completed'])
  })
})
