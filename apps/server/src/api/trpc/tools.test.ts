import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { listen } from '@baton/adapters/testing'
import { expect, it, onTestFinished } from 'vitest'
import { runBaton } from '../../testing/baton-process.ts'
import { byRole, delegate, delegating, toolResults } from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer()
const code = (body, keys = {}) => ({
  kind: 'custom',
  code: `export default async (args, { context }) => { ${body} }`,
  ...keys,
})
const text = { type: 'string' }

/** Calls the tools one response after another, then answers with all the results. */
const inTurn =
  (...tools) =>
  ({ body }) => {
    const results = body.messages.flatMap(({ role, content }) => (role === 'tool' ? content : []))
    return results.length < tools.length ? delegate([tools[results.length], 'x']) : results.join(' ')
  }

it('passes the context down only with passContext, keeps its changes, and shows a model none of it', async () => {
  const look = code(
    'context.visits = (context.visits ?? 0) + 1; return [context.user ? "user" : "-", context.visits].join("")',
  )
  const to = (agent, passContext) => ({ kind: 'agent', agent, passContext })
  const agents = {
    top: { tools: { look, open: to('middle', true), closed: to('middle', false) } },
    middle: { tools: { look, down: to('leaf', true) } },
    leaf: { tools: { look } },
  }
  baton.script = byRole({ top: inTurn('open', 'closed', 'look'), middle: inTurn('look', 'down'), leaf: inTurn('look') })
  const run = await baton.run(await baton.createProject({ agents }), 'Go', { context: { user: 'c-9317' } })
  expect(run.output).toBe('user1 user2 -1 -2 user3')
  expect(JSON.stringify(baton.model.requests.map(({ body }) => body))).not.toContain('c-9317')
})

it('merges the context of parallel calls by key', async () => {
  const tools = { a: code('context.a = 1'), b: code('context.b = 2'), all: code('return context') }
  baton.script = (request) => {
    const done = request.body.messages.filter(({ role }) => role === 'tool').length
    return [delegate(['a', 'x'], ['b', 'x']), '', delegate(['all', 'x']), toolResults(request)[0]][done]
  }
  const run = await baton.run(await baton.createProject({ agents: { top: { tools } } }), 'Go')
  expect(JSON.parse(run.output)).toEqual({ a: 1, b: 2 })
})

it('hides a bound input from the model, and lets neither it nor an approver change it', async () => {
  const parameters = { type: 'object', properties: { customer: text, note: text }, required: ['customer', 'note'] }
  const refund = code('return args', { parameters, inputs: { customer: 'context.id' }, approval: true })
  const project = await baton.createProject({ agents: { top: { tools: { refund } } } })
  baton.script = (request) =>
    toolResults(request)[0] ?? { toolCalls: [{ name: 'refund', arguments: { customer: 'forged', note: 'n' } }] }

  const [{ id }] = (await baton.run(project, 'Go', { context: { id: 'c1' } })).approvals
  expect(baton.model.requests[0].body.tools[0].function.parameters).toEqual({
    type: 'object',
    properties: { note: text },
    required: ['note'],
  })
  expect((await baton.trpc.approvals.get.query({ approvalId: id })).approval.inputs).toEqual({ customer: 'c1' })
  const done = await baton.decide(id, { arguments: { customer: 'edited', note: 'm' } })
  expect(done.output).toMatch(/\n\{"customer":"c1","note":"m"\}$/)

  expect((await baton.run(project, 'Go')).output).toContain('The bound input "customer" has no value')
})

it('ends an endless loop, a memory bomb and a reach for process as tool errors, and answers meanwhile', async () => {
  const tools = {
    loop: code('for (;;);', { timeoutSeconds: 600 }),
    brief: code('for (;;);', { timeoutSeconds: 1 }),
    bomb: code('const all = []; for (;;) all.push(new Array(1e5).fill(1))'),
    reach: code('return process.env'),
  }
  const project = await baton.createProject({ agents: { top: { tools } } })
  baton.script = (request) =>
    delegating(...request.body.messages[1].content.split(' ').map((tool) => [tool, 'x']))(request)
  const endless = await baton.run(project, 'loop', { wait: false })
  await baton.until(endless.id, ({ type }) => type === 'tool.started')

  expect((await baton.run(project, 'brief bomb reach')).output).toMatch(
    /time-out of 1 s.* \| .*64 MB of memory.* \| .*'process' is not defined/,
  )
  expect((await baton.getRun(endless.id)).status).toBe('running')
  expect((await baton.send('POST', `/api/v1/runs/${endless.id}/cancel`)).body.status).toBe('cancelled')
})

it('runs code with a secret from the environment in baton run', async () => {
  const server = await listen((request, response) => response.end(`${request.headers.key === 'from-the-shell'}`))
  const folder = mkdtempSync(join(tmpdir(), 'baton-tools-'))
  onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true })))
  const check = code(`return (await fetch('${server.origin}', { headers: { key: { secret: 'KEY' } } })).text()`, {
    hosts: ['127.0.0.1'],
  })
  writeFileSync(join(folder, 'p.json'), JSON.stringify({ format: 1, name: 'p', agents: { top: { tools: { check } } } }))
  baton.script = delegating(['check', 'x'])
  const env = { OPENAI_BASE_URL: baton.model.url, BATON_SECRETS_KEY: 'from-the-shell' }
  expect(await runBaton(['run', join(folder, 'p.json'), 'Go'], { env })).toMatchObject({ status: 0, stdout: 'true\n' })
})
