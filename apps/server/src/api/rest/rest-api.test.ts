import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { OUTBOUND_MARK_HEADER } from '@baton/adapters'
import { LIMITS } from '@baton/spec'
import { describe, expect, it } from 'vitest'
import { example, examplePath } from '../../testing/api-client.ts'
import { engineering, gate, RETURNS_TASK, supportDesk } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

const refused = (status, code, text = '') => ({
  status,
  body: { error: { code, message: expect.stringContaining(text) } },
})

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)
  const url = (name, rest = '') => `/api/v1/projects/${name}${rest}`

  describe('projects', () => {
    it('takes YAML, and gives the document back in its own order', async () => {
      const yaml = readFileSync(examplePath('support-desk'), 'utf8')
      await baton.send('PUT', url('support-desk'), yaml, { 'content-type': 'application/yaml' })
      const { body } = await baton.send('GET', url('support-desk'))
      expect(JSON.stringify(body)).toBe(JSON.stringify(example('support-desk')))
      expect((await baton.send('GET', url('support-desk'), undefined, { accept: 'application/yaml' })).body).toMatch(
        /^format: 1\n/,
      )
    })

    it('never lets a stale revision overwrite newer work', async () => {
      const name = await baton.createProject({})
      const etag = (await baton.send('GET', url(name))).headers.get('etag')
      const put = (description) => baton.send('PUT', url(name), { format: 1, name, description }, { 'if-match': etag })
      const answers = await Promise.all(['a', 'b', 'c'].map(put))
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 412, 412])
      expect(await baton.send('DELETE', url(name), undefined, { 'if-match': etag })).toMatchObject(
        refused(412, 'stale-revision'),
      )
      expect((await baton.send('GET', url(name))).body).toEqual(answers.find(({ status }) => status === 200).body)
    })

    it('refuses a bad document, and keeps the stored one', async () => {
      const name = await baton.createProject({ description: 'Kept' })
      const put = (body) => baton.send('PUT', url(name), body)
      expect(await put(`format: 1\nname: ${name}\nagnets: {}`)).toMatchObject(refused(400, 'unknown-key', 'Line 3'))
      expect(await put('{"format": 1,')).toMatchObject(refused(400, 'syntax'))
      expect(await put({ format: 2, name })).toMatchObject(refused(400, 'newer-format'))
      expect(await put({ format: 1, name: 'other' })).toMatchObject(refused(400, 'name-mismatch'))
      expect(await put('x'.repeat(LIMITS.documentBytes + 1))).toMatchObject(refused(413, 'too-large', '10 MB'))
      expect((await baton.send('GET', url(name))).body.description).toBe('Kept')
    })

    it('stores a draft with a cycle, but neither publishes it nor runs the agents in it', async () => {
      const name = await baton.createProject({
        agents: { a: { tools: { t: { kind: 'agent', agent: 'a' } } }, sound: {} },
      })
      expect(await baton.send('POST', url(name, '/publish'))).toMatchObject(refused(400, 'delegation-cycle', 'a → a'))
      expect(await baton.send('POST', url(name, '/runs'), { message: 'Hi', draft: true })).toMatchObject(
        refused(400, 'delegation-cycle'),
      )
      expect((await baton.run(name, 'Hi', { agent: 'sound' })).output).toBe('OK')
    })

    it('deletes a project with its runs', async () => {
      const name = await baton.createProject({ agents: { a: {} } })
      const run = await baton.run(name, 'Hi')
      expect((await baton.send('DELETE', url(name))).status).toBe(204)
      expect(await baton.send('GET', url(name))).toMatchObject(refused(404, 'project-not-found'))
      expect(await baton.send('GET', `/api/v1/runs/${run.id}`)).toMatchObject(refused(404, 'run-not-found'))
    })
  })

  describe('runs', () => {
    it('has a trace that nests, and sums tokens upward', async () => {
      baton.script = supportDesk()
      const name = await baton.createProject(example('support-desk'))
      const run = await baton.run(name, 'Boots?')
      const spans = await baton.trace(run.id)
      const outline = (parent) =>
        spans.filter(({ parentId }) => parentId === parent).map((span) => [span.kind, span.name, ...outline(span.id)])
      const specialist = (agent) => ['tool', `${agent}Tool`, ['agent', agent, ['model', 'scripted']]]
      expect(outline(null)).toEqual([
        [
          'agent',
          'supportOrchestrator',
          ['model', 'scripted'],
          specialist('returnsPolicyAgent'),
          specialist('shippingInfoAgent'),
          ['model', 'scripted'],
        ],
      ])
      expect(spans.find((span) => span.name === 'returnsPolicyAgent')).toMatchObject({
        input: RETURNS_TASK,
        output: { eligible: true },
      })
      const inputTokens = spans.reduce((sum, span) => sum + (span.kind === 'model' ? span.usage.inputTokens : 0), 0)
      expect(inputTokens).toBeGreaterThan(0)
      expect([spans[0].usage, run.usage.inputTokens]).toEqual([run.usage, inputTokens])

      const { id: projectId } = await baton.trpc.projects.get.query({ name })
      const { runs } = await baton.trpc.runs.list.query({ projectId })
      expect(runs).toMatchObject([{ id: run.id, status: 'completed', usage: run.usage }])
      expect(runs[0].createdAt).toBe((await baton.trpc.runs.events.query({ runId: run.id }))[0].at)
    })

    it('streams to a listener that comes in mid-reply, and resumes from Last-Event-ID', async () => {
      const rest = gate()
      async function* reply() {
        yield 'Hello, '
        yield await rest.opened
      }
      baton.script = () => ({ text: reply() })
      const run = await baton.run(await baton.createProject({ agents: { a: {} } }), 'Hi', { wait: false })
      await baton.until(run.id, ({ type }) => type === 'model.delta')

      const heard = []
      for await (const { type, frameId, offset, text } of baton.events(run.id, { 'last-event-id': '3' })) {
        heard.push(frameId ? `${frameId} ${type}` : `${offset}: ${text}`)
        rest.open('world')
      }
      expect(heard).toEqual([
        '4 model.started',
        '0: Hello, ',
        '7: world',
        '5 model.completed',
        '6 agent.completed',
        '7 run.completed',
      ])
      expect((await baton.events(run.id, { 'last-event-id': '7' }).next()).done).toBe(true)
    })

    it('starts one run for a repeated Idempotency-Key', async () => {
      const name = await baton.createProject({ agents: { a: {} } })
      const post = (message) =>
        baton.send('POST', url(name, '/runs'), { message, draft: true }, { 'idempotency-key': 'k' })
      const answers = await Promise.all([post('Hi'), post('Hi'), post('Hi')])
      expect(answers.map(({ body }) => [body.id, body.output])).toEqual(Array(3).fill([answers[0].body.id, 'OK']))
      expect(baton.model.requests).toHaveLength(1)
      expect(await post('Something else')).toMatchObject(refused(422, 'idempotency-mismatch'))
    })

    it('names what is wrong with a request', async () => {
      const name = await baton.createProject(example('support-desk'))
      const post = (body) => baton.send('POST', url(name, '/runs'), body)
      expect(await post({ message: 'Hi' })).toMatchObject(refused(404, 'not-published', '"draft": true'))
      await baton.send('POST', url(name, '/publish'))
      expect(await post()).toMatchObject(refused(400, 'invalid-request', 'message'))
      expect(await post('{"message":')).toMatchObject(refused(400, 'invalid-json'))
      expect(await post({ message: 'Hi', drafts: true })).toMatchObject(refused(400, 'invalid-request', 'drafts'))
      expect(await post({ message: ' ' })).toMatchObject(refused(400, 'empty-message'))
      expect(await post({ message: 'é'.repeat(600_000) })).toMatchObject(refused(413, 'too-large', '1 MB'))
      expect(await post({ message: 'Hi', agent: 'nobody' })).toMatchObject(
        refused(400, 'unknown-agent', 'shippingInfoAgent'),
      )
      expect(await post({ message: 'Hi', agent: 'shippingInfoAgent' })).toMatchObject(refused(400, 'no-trigger'))
      for (const path of ['/api/v1/runs/%00', '/api/v1/runs/x/events', url('%00'), '/api/v1/nothing']) {
        expect(await baton.send('GET', path)).toMatchObject(refused(404, expect.stringContaining('not-found')))
      }
    })
  })

  describe('a published chat', () => {
    it('answers from the live version, whatever happens to the draft', async () => {
      baton.script = ({ system }) => system.split('\n')[0]
      const document = (role) => ({
        agents: { desk: { role } },
        triggers: { t: { kind: 'chat', agent: 'desk', path: '/help/chat' } },
      })
      const name = await baton.createProject(document('One'))
      const chat = () => baton.send('POST', `/p/${name}/help/chat/chat`, { sessionId: 's', message: 'Hi' })
      expect(await chat()).toMatchObject(refused(404, 'not-published'))
      expect((await baton.send('POST', url(name, '/publish'))).body).toEqual({ version: 1 })
      await baton.send('PUT', url(name), { format: 1, name, ...document('Two') })
      expect((await chat()).body).toEqual({ message: 'Your role: One' })
      expect((await baton.send('POST', url(name, '/publish'))).body).toEqual({ version: 2 })
      expect((await chat()).body).toEqual({ message: 'Your role: Two' })
    })

    it('answers 202 while an approval waits, and the late answer can be fetched', async () => {
      baton.script = engineering({ 'SQL Expert': '{"sql":"x","risk":"low"}' })
      const name = await baton.createProject(example('engineering'))
      await baton.send('POST', url(name, '/publish'))
      const { status, body } = await baton.send('POST', `/p/${name}/cto/chat`, { sessionId: 'a/b', message: 'Slow.' })
      expect([status, body]).toEqual([202, { runId: expect.any(String), status: 'waiting' }])

      const { output } = await baton.decide((await baton.getRun(body.runId)).approvals[0].id)
      expect((await baton.send('GET', `/p/${name}/cto/runs/${body.runId}`)).body).toEqual({
        runId: body.runId,
        status: 'completed',
        message: output,
      })
      const { messages } = (await baton.send('GET', `/p/${name}/cto/sessions/a%2Fb`)).body
      expect(messages.map(({ message }) => message)).toEqual(['Slow.', output])

      const draftRun = await baton.run(name, 'Private')
      expect((await baton.send('GET', `/p/${name}/cto/runs/${draftRun.id}`)).status).toBe(404)
    })
  })

  describe('local mode', () => {
    // `fetch` does not let a caller set Host.
    const statusWith = (headers, path) =>
      new Promise((resolve) =>
        request(baton.url + path, { headers }, (response) => resolve(response.resume().statusCode)).end(),
      )

    it.each([
      [{ host: 'shop.example' }, 403],
      [{ host: '127.0.0.1.shop.example' }, 403],
      [{ origin: 'https://shop.example' }, 403],
      [{ origin: 'http://127.0.0.1:1' }, 403],
      [{ origin: 'null' }, 403],
      [{ 'x-forwarded-for': '127.0.0.1' }, 403],
      [{ forwarded: 'for=127.0.0.1' }, 403],
      [{ [OUTBOUND_MARK_HEADER]: '1' }, 403],
      [{ host: 'localhost:5173', origin: 'http://localhost:5173' }, 200],
    ])('answers %j with %i', async (headers, status) => {
      for (const path of ['/trpc/projects.list', '/api/v1/openapi.json'])
        expect(await statusWith(headers, path)).toBe(status)
    })

    it('describes its routes', async () => {
      const { paths } = (await baton.send('GET', '/api/v1/openapi.json')).body
      expect(Object.keys(paths)).toEqual(expect.arrayContaining(['/api/v1/runs/{id}/trace', '/api/v1/approvals/{id}']))
      expect(JSON.stringify(paths['/api/v1/projects/{name}'].put.requestBody)).toContain('maxIterations')
    })
  })
})
