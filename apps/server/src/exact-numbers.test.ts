import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { listen, startScriptedModelServer } from '@baton/adapters/testing'
import { readJson, writeJson } from '@baton/spec'
import fc from 'fast-check'
import { afterAll, describe, expect, it } from 'vitest'
import { ApiClient } from './testing/api-client.ts'
import { runBaton, serveBaton } from './testing/baton-process.ts'
import { createServerStorage } from './testing/test-storage.ts'

// Runs against the built package. Every counterpart here handles its numbers as text, and so cannot round one.

const digits = (min, max) => fc.stringMatching(new RegExp(`^[0-9]{${min},${max}}$`), { size: 'max' })
const sign = fc.constantFrom('', '-')
const nonZero = fc.integer({ min: 1, max: 9 })
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''))
const numbers = fc.oneof(
  joined(sign, nonZero, digits(3, 40)),
  fc
    .bigInt({ min: -3n, max: 3n })
    .chain((near) => fc.constantFrom(53n, 63n, 64n).map((bits) => String(2n ** bits + near))),
  joined(sign, nonZero, digits(0, 20), fc.constant('.'), digits(2, 30), nonZero),
)
const FIRST = [['9007199254740993'], ['12345678901234567.89'], ['0.10000000000000001']]
const forEachNumber = (check) =>
  fc.assert(fc.asyncProperty(numbers, check), { seed: 14, numRuns: 12, examples: FIRST, endOnFailure: true })

/** Answers one message of MCP. It runs here and, from its source text, in a process of its own. */
function answerMcp(message) {
  const { id, method } = JSON.parse(message)
  const n = /"n":([^,}]+)/.exec(message)?.[1]
  const result = {
    initialize: '{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"a","version":"1"}}',
    'tools/list': '{"tools":[{"name":"t","inputSchema":{"type":"object","properties":{"n":{"type":"number"}}}}]}',
    'tools/call': `{"content":[],"structuredContent":{"n":${n}}}`,
  }[method]
  return id === undefined ? '' : `{"jsonrpc":"2.0","id":${id},"result":${result ?? '{}'}}`
}

const received = []
const outside = await listen(async (request, response) => {
  const body = await text(request)
  const send = (json) => response.writeHead(200, { 'content-type': 'application/json' }).end(json)
  if (request.url.startsWith('/mcp')) {
    const answer = request.method === 'POST' && answerMcp(body)
    if (!answer) return response.writeHead(request.method === 'POST' ? 202 : 405).end()
    if (request.url === '/mcp') return send(answer)
    return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(`data: ${answer}\n\n`)
  }
  if (request.url.endsWith('agent-card.json')) {
    const supportedInterfaces = [{ url: `${outside.origin}/a2a`, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }]
    return send(JSON.stringify({ name: 'Echo', supportedInterfaces, capabilities: {} }))
  }
  if (request.url === '/a2a') {
    const { id, params } = JSON.parse(body)
    const message = `{"messageId":"m","role":"ROLE_AGENT","parts":[{"data":{"n":${params.message.parts[0].text}}}]}`
    return send(`{"jsonrpc":"2.0","id":${id},"result":{"message":${message}}}`)
  }
  received.push(`${request.url} ${body}`)
  send(body)
})

/** Calls the tool `t` with the JSON in its message, if it has that tool. Then it answers with what it was told last. */
const model = await startScriptedModelServer(({ lastMessage: { role, content }, toolNames }) =>
  role === 'user' && toolNames.includes('t')
    ? { toolCalls: [{ name: 't', arguments: /\{.*\}/s.exec(content)[0] }] }
    : content,
)

const { dataDir: data, remove } = await createServerStorage('embedded')
const stdio = `require('readline').createInterface(process.stdin).on('line', (line) => { const answer = (${answerMcp})(line); if (answer) console.log(answer) })`
writeFileSync(
  join(data, 'mcp.json'),
  JSON.stringify({ mcpServers: { echo: { command: process.execPath, args: ['-e', stdio] } } }),
)
const env = {
  OPENAI_BASE_URL: model.url,
  BATON_MODEL: 'scripted',
  BATON_MESSAGES_PER_MINUTE: '0',
  BATON_MCP_SERVERS: join(data, 'mcp.json'),
}
const server = await serveBaton(['--port', '0', '--data', data], { env })
const api = new ApiClient(server.url)
afterAll(async () => {
  await Promise.all([server.stop(), model.close(), outside.close()])
  await remove()
})

const post = async (path, body, headers) =>
  (
    await fetch(server.url + path, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', ...headers },
    })
  ).text()
const get = async (path) => (await fetch(server.url + path)).text()
const run = (project, message, rest = '') =>
  post(`/api/v1/projects/${project}/runs`, `{"draft":true,"message":${JSON.stringify(message)}${rest}}`)

const TYPE = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] }
const ECHO = { kind: 'custom', parameters: TYPE, code: 'export default (args) => args' }
const withTool = (t, rest = {}) => ({ agents: { a: { tools: { t } } }, ...rest })
const operation = (connection, settings) =>
  withTool({ kind: 'connection', connection: 'c', operation: 'o', ...settings }, { connections: { c: connection } })

const http = {
  kind: 'http',
  url: outside.origin,
  operations: {
    o: {
      method: 'POST',
      path: '/orders/{id}',
      pathParameters: { type: 'object', properties: { id: { type: 'number' } } },
      queryParameters: { type: 'object', properties: { q: { type: 'number' } } },
      body: TYPE,
    },
  },
}
const fetching = `export default async (args) => {
  const response = await fetch('${outside.origin}/' + String(args.n), { method: 'POST', body: JSON.stringify(args) })
  return response.json()
}`

describe('through each kind of tool', () => {
  const one = (n) => `{"n":${n}}`
  it.each([
    ['custom code', withTool(ECHO)],
    ['fetch in custom code', withTool({ ...ECHO, code: fetching, hosts: ['127.0.0.1'] })],
    [
      'a function',
      withTool({ kind: 'function', function: 'f' }, { functions: { f: { parameters: TYPE, code: ECHO.code } } }),
    ],
    ['MCP as JSON', withTool({ kind: 'mcp', url: `${outside.origin}/mcp` })],
    ['MCP as a stream', withTool({ kind: 'mcp', url: `${outside.origin}/mcp-stream` })],
    ['MCP on stdio', withTool({ kind: 'mcp', server: 'echo' })],
    ['A2A', withTool({ kind: 'a2a', url: `${outside.origin}/a2a` }), (task) => JSON.stringify({ task })],
    ['an HTTP operation', operation(http, { resultType: TYPE }), (n) => `{"id":${n},"q":${n},"body":{"n":${n}}}`],
    [
      'an agent',
      { agents: { a: { tools: { t: { kind: 'agent', agent: 'b' } } }, b: { responseType: TYPE } } },
      (n) => JSON.stringify({ task: one(n) }),
    ],
  ])('%s', async (name, document, argumentsOf = one) => {
    const project = await api.createProject(document)
    await forEachNumber(async (n) => {
      for (const sent of /A2A|agent/.test(name) ? [n] : [n, `"${n}"`]) {
        received.length = 0
        const answer = JSON.parse(await run(project, argumentsOf(sent), ',"agent":"a"'))
        expect(answer.output).toBe(one(n))
        expect(await get(`/api/v1/runs/${answer.id}/trace`)).toContain(`"output":${one(n)}`)
        if (name.includes('HTTP')) expect(received).toEqual([`/orders/${n}?q=${n} ${one(n)}`])
        if (name.includes('fetch')) expect(received).toEqual([`/${n} ${one(n)}`])
      }
    })
  })

  it('calculate', async () => {
    const project = await api.createProject(withTool({ kind: 'function', function: 'calculate' }))
    const calculate = async (expression) => JSON.parse(await run(project, JSON.stringify({ expression }))).output
    expect(await calculate('123456789*987654321')).toBe('121932631112635269')
    await forEachNumber(async (n) => {
      if (n.length < 40) expect(await calculate(`(${n} + 1) * 3 - 3 - 2 * ${n}`)).toBe(n)
    })
  })

  it('Save Variables, and the instructions that show them', async () => {
    const variables = { n: { type: 'number' } }
    const t = { kind: 'variables', variables: ['n'] }
    const project = await api.createProject({
      variables,
      agents: { a: { instructions: 'It is {{ vars.n }}.', tools: { t } } },
    })
    await forEachNumber(async (n) => {
      await run(project, one(n))
      expect(model.requests.at(-1).system).toContain(`It is ${n}.`)
    })
  })

  it.skipIf(!process.env.TEST_DATABASE_URL)('Postgres', async () => {
    const sql = `SELECT :n::numeric::text AS plain, (:r::jsonb)->>'n' AS record, (:l::numeric[])[1]::text AS list,
      (SELECT json_agg(:n::numeric)) AS json, ARRAY[to_jsonb(:n::numeric)] AS jsons`
    const parameters = { type: 'object', properties: { n: { type: 'number' }, r: TYPE, l: { type: 'array' } } }
    const url = new URL(process.env.TEST_DATABASE_URL)
    await api.send('PUT', '/api/v1/secrets/DB', {
      value: decodeURIComponent(url.password) || 'not-asked-for',
      hosts: [url.hostname],
    })
    url.password = ''
    const project = await api.createProject(
      operation({
        kind: 'postgres',
        url: url.href,
        password: { secret: 'DB' },
        operations: { o: { sql, parameters } },
      }),
    )
    await forEachNumber(async (n) => {
      const { output } = JSON.parse(await run(project, `{"n":${n},"r":${one(n)},"l":[${n}]}`))
      expect(output.replaceAll('"', '')).toBe(`{rows:[{plain:${n},record:${n},list:${n},json:[${n}],jsons:[${n}]}]}`)
    })
  })
})

describe('by each way in', () => {
  it('context, variables and a default in the project, to a bound input and a typed answer', async () => {
    await forEachNumber(async (n) => {
      const name = await api.createProject({})
      const t = {
        ...ECHO,
        parameters: { type: 'object', properties: { n: { type: 'array' } } },
        inputs: { n: '[context.n, vars.given, vars.stored]' },
      }
      const variables = { given: { type: 'number' }, stored: { type: 'number', default: 'N' } }
      const document = JSON.stringify({
        format: 1,
        name,
        variables,
        agents: { a: { responseType: t.parameters, tools: { t } } },
      })
      await api.send('PUT', `/api/v1/projects/${name}`, document.replace('"N"', n))
      const answer = await run(name, '{}', `,"context":{"n":${n}},"variables":{"given":${n}}`)
      expect(answer).toContain(`"output":{"n":[${n},${n},${n}]}`)
      expect(await get(`/api/v1/runs/${JSON.parse(answer).id}/events`)).toContain(`"inputs":{"n":[${n},${n},${n}]}`)
    })
  })

  it("an approver's card and edit, by REST and as the browser sends them", async () => {
    const project = await api.createProject(withTool({ ...ECHO, approval: { when: 'args.n != 0' } }))
    await forEachNumber(async (n) => {
      const waiting = await run(project, `{"n":${n}}`)
      expect(waiting).toContain(`"arguments":{"n":${n}}`)
      const decided = await post(
        `/api/v1/approvals/${JSON.parse(waiting).approvals[0].id}`,
        `{"decision":"approve","arguments":{"n":${n}1}}`,
      )
      expect(JSON.parse(decided).output).toContain(`\n{"n":${n}1}`)

      const [{ id: projectId }] = await api.trpc.projects.list.query()
      const trial = {
        projectId,
        document: { format: 1, name: 'a', ...withTool(ECHO) },
        owner: { section: 'agents', name: 'a' },
        name: 't',
      }
      const { output } = await api.trpc.tools.test.mutate({ ...trial, arguments: readJson(`{"n":${n}}`) })
      expect(writeJson(output)).toBe(`{"n":${n}}`)
    })
  })

  it('an HTTP trigger, a chat, and its three protocols', async () => {
    const project = await api.createProject({
      agents: { a: { responseType: TYPE } },
      triggers: {
        hook: { kind: 'http', agent: 'a', path: '/hook', access: 'public', task: '{"n": {{ event.order.id }}}' },
        chat: { kind: 'chat', agent: 'a', path: '/a', access: 'public' },
      },
    })
    expect((await api.send('POST', `/api/v1/projects/${project}/publish`)).body).toEqual({ version: 1 })
    const rpc = (method, params) => `{"jsonrpc":"2.0","id":1,"method":"${method}","params":${params}}`
    await forEachNumber(async (n) => {
      const said = JSON.stringify(`{"n":${n}}`)
      const at = (path, ...rest) => post(`/p/${project}/${path}`, ...rest)
      expect(await at('hook', `{"order":{"id":${n}}}`)).toContain(`{"n":${n}}`)
      expect(await at('a/chat', `{"sessionId":"s","message":${said}}`)).toContain(said)
      expect(await at('v1/chat/completions', `{"model":"a","messages":[{"role":"user","content":${said}}]}`)).toContain(
        said,
      )
      expect(await at('mcp', rpc('tools/call', `{"name":"a","arguments":{"task":${said}}}`))).toContain(said)
      const message = `{"messageId":"${n}","role":"ROLE_USER","parts":[{"data":{"n":${n}}}]}`
      expect(await at('a2a/a', rpc('SendMessage', `{"message":${message}}`), { 'a2a-version': '1.0' })).toContain(said)
    })
  })

  it('a project file on the command line', async () => {
    const file = join(data, 'a.yaml')
    const t = JSON.stringify({ ...ECHO, inputs: { n: 'vars.n' } })
    writeFileSync(
      file,
      `format: 1\nname: a\nvariables: { n: { type: number, default: 9007199254740993 } }\nagents: { a: { responseType: ${JSON.stringify(TYPE)}, tools: { t: ${t} } } }`,
    )
    expect((await runBaton(['run', file, '{}'], { env })).stdout).toContain('"n": 9007199254740993')
  })

  it('is refused past the limits, with the reason', async () => {
    expect(await run(await api.createProject(withTool(ECHO)), '{}', ',"context":{"n":1e1000}')).toContain(
      'exponent of at most 999',
    )
  })
})

it.each([
  ['typeof id + " " + (id + 1n)', 'bigint 9007199254740994'],
  ['id + 1', /TypeError/],
  ['amount.toFixed(0) + " " + (amount > 5) + " " + String(amount)', '12345678901234568 true 12345678901234567.89'],
  ['"It is " + amount', /12345678901234567.89 has more digits/],
  [
    'JSON.stringify({ id, amount }, (_, value) => (typeof value === "bigint" ? String(value) : value))',
    '{"id":"9007199254740993","amount":12345678901234567.89}',
  ],
])('custom code works out %s', async (expression, expected) => {
  const project = await api.createProject(
    withTool({
      kind: 'custom',
      parameters: { type: 'object' },
      code: `export default ({ id, amount }) => ${expression}`,
    }),
  )
  expect(JSON.parse(await run(project, '{"id":9007199254740993,"amount":12345678901234567.89}')).output).toMatch(
    expected,
  )
})
