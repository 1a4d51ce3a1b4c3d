import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { listen, type Script, type ScriptedRequest, startScriptedModelServer } from '@baton/adapters/testing'
import { checkProject, parseProject } from '@baton/spec'
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import * as z from 'zod'
import * as zodMini from 'zod/mini'
import { agent, BatonError, loadProject, RunError, tool } from './index.ts'

beforeEach(() => {
  for (const name of ['OPENAI_API_KEY', 'OPENAI_BASE_URL', 'BATON_MODEL']) vi.stubEnv(name, '')
  return vi.unstubAllEnvs
})

async function serve(script: Script) {
  const server = await startScriptedModelServer(script)
  onTestFinished(server.close)
  return server
}

async function useModel(script: Script) {
  const server = await serve(script)
  vi.stubEnv('OPENAI_BASE_URL', server.url)
  return server
}

/** Calls every tool on offer once, then answers with their results. */
const relay =
  (args: object = {}) =>
  ({ toolNames, lastMessage, body }: ScriptedRequest) => {
    if (toolNames.length === 0) return 'leaf'
    if (lastMessage.role === 'tool') return body.messages.flatMap((m) => (m.role === 'tool' ? m.content : [])).join('|')
    return {
      toolCalls: toolNames.map((name) => ({ name, arguments: /^(delegate|ask)/.test(name) ? { task: 'Go' } : args })),
    }
  }

const failureOf = (run: Promise<unknown>) =>
  run.then(
    () => expect.unreachable(),
    (error) => error,
  )
const never = () => new Promise<never>(() => {})

function fileOf(name: string, text: string) {
  const folder = mkdtempSync(join(tmpdir(), 'baton-sdk-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, name), text)
  return join(folder, name)
}

async function collect<T>(events: AsyncIterable<T>) {
  const all: T[] = []
  for await (const event of events) all.push(event)
  return all
}

describe('a team', () => {
  it('manages its sub-agents', () => {
    const [a, b] = [agent({ name: 'a' }), agent({ name: 'b' })]
    const top = agent({ name: 'top', description: 'Leads' })
    expect(top.addSubAgent(a).addSubAgent(b).addSubAgent(a)).toBe(top)
    top.getSubAgents().pop()
    expect(top.getConfig()).toEqual({ name: 'top', description: 'Leads', subAgentCount: 2, subAgents: ['a', 'b'] })
    expect(top.getSubAgent('b')).toBe(b)
    top.setSubAgents([a])
    expect([top.hasSubAgent('a'), top.hasSubAgent('b'), top.getSubAgent('constructor')]).toEqual([
      true,
      false,
      undefined,
    ])
  })

  it('gives the model the name of a tool that its instructions mention', async () => {
    const server = await useModel(() => 'OK')
    const tools = { lookUp: tool({ description: 'Finds an order', execute: () => 'found' }) }
    await agent({ name: 'desk', instructions: 'Use {{ tools.lookUp }} first.', tools }).run('Hello')
    expect(server.requests[0]?.system).toContain('Use lookUp first.')
  })

  it('remembers facts for one conversation', async () => {
    const model = await useModel(({ lastMessage }) =>
      lastMessage.content === 'Save' ? { toolCalls: [{ name: 'remember', arguments: { fact: 'Size 42' } }] } : 'OK',
    )
    const desk = agent({ name: 'desk', tools: { remember: { kind: 'remember' } } })
    const chat = desk.conversation()
    await chat.run('Save')
    await chat.run('Hi')
    await desk.run('Hi')
    expect(model.requests.slice(-2).map(({ body }) => JSON.stringify(body).includes('Size 42'))).toEqual([true, false])
  })

  it('refuses a cycle with its path, and stays as it was', () => {
    const c = agent({ name: 'c' })
    const b = agent({ name: 'b', tools: { over: { kind: 'handoff', agent: c } } })
    const a = agent({ name: 'The top', subAgents: [b] })
    expect(() => c.addSubAgent(a)).toThrow('c → The top → b → c is a cycle')
    expect(() => a.setSubAgents([a])).toThrow('The top → The top')
    expect([c.getSubAgents(), a.getSubAgents()]).toEqual([[], [b]])
  })

  it('refuses two agents of one name, also when the second joins further down, but takes one agent twice', () => {
    const helper = agent({ name: 'helper' })
    const lead = agent({ name: 'lead', subAgents: [helper] })
    const top = agent({ name: 'top', subAgents: [lead, helper] })
    expect(Object.keys(top.toProject().agents)).toEqual(['top', 'lead', 'helper'])
    expect(() => top.addSubAgent(agent({ name: 'helper' }))).toThrow('Two different agents are named "helper"')
    lead.setSubAgents([agent({ name: 'helper' })])
    expect(() => top.toProject()).toThrow('top → helper, and top → lead → helper')
  })

  it('takes any name, and tells the model and the caller the real one', async () => {
    const model = await useModel(relay())
    const names = ['Research Agent', 'research-agent', '研究', '翻译', 'constructor']
    const top = agent({ name: '主管', subAgents: names.map((name) => agent({ name })) })
    const run = await top.run('Hi')
    const tools = model.requests[0].body.tools.map((offer) => offer.function)
    expect(tools.map(({ name }) => name.replace('delegate_to_', ''))).toEqual([
      'research_agent',
      'research_agent2',
      '__',
      '__2',
      'constructor',
    ])
    expect(tools[3]).toMatchObject({ description: '翻译', parameters: { required: ['task'] } })
    expect(model.requests[0].system).toContain('主管')
    expect(
      run
        .trace()
        .flatMap(({ kind, name }) => (kind === 'agent' ? name : []))
        .sort(),
    ).toEqual(['主管', ...names].sort())
    expect(checkProject(top.toProject())).toEqual([])
  })

  it('compiles once, and again after a change at any depth', async () => {
    await useModel(relay())
    const lead = agent({ name: 'lead' })
    const top = agent({ name: 'top', subAgents: [lead] })
    const compile = vi.spyOn(await import('./compile-team.ts'), 'compileTeam')
    onTestFinished(() => compile.mockRestore())
    const chat = top.conversation()
    await top.run('One')
    await chat.run('Two')
    expect(compile).toHaveBeenCalledTimes(1)
    lead.addSubAgent(agent({ name: 'worker' }))
    expect((await chat.run('Three')).trace().map(({ name }) => name)).toContain('worker')
    expect(compile).toHaveBeenCalledTimes(2)
  })

  it.each([
    [{ name: ' ' }, 'needs a name'],
    [{ subagents: [] }, 'Did you mean "subAgents"?'],
    [{ subAgents: ['b'] }, 'is not an agent'],
    [{ model: { temperature: 9 } }, 'model.temperature'],
    [{ model: { provider: { apiKey: undefined } } }, 'a baseUrl, an apiKey or both'],
    [{ model: { provider: { baseUrl: 'localhost:8080' } } }, 'an http or https URL'],
    [{ instructions: () => 'Hi' }, '"instructions" is a function'],
    [{ functions: { f: { code: '', parameters: z.object({}) } } }, '"parameters" is a schema'],
    [{ tools: [] }, 'takes its tools by name'],
    [{ tools: { t: () => 1 } }, 'tools.t is not a tool'],
    [{ tools: { t: { execute() {}, approval: () => true } } }, '"approval" is a function'],
    [{ tools: { t: { execute() {}, aproval: true } } }, '"approval"'],
    [{ responseType: z.object({ at: z.date() }) }, 'responseType cannot be shown to a model'],
    [{ responseType: zodMini.string() }, 'zod 4.2 or later'],
  ])('refuses wrong config %#', (config, message) => {
    const make = () => agent({ name: 'a', ...config })
    expect(make).toThrow(message)
    expect(make).toThrow(BatonError)
  })
})

describe('function tools', () => {
  it('get a long id as a bigint, and may return one', async () => {
    await useModel(({ lastMessage: { role, content } }) =>
      role === 'tool'
        ? content
        : { toolCalls: [{ name: 'next', arguments: '{"id":9007199254740993,"sum":0.10000000000000001}' }] },
    )
    const execute = ({ id, sum }, { context }) => ({ id: id + context.step, sum })
    const tools = { next: tool({ parameters: { type: 'object' }, execute }) }
    const responseType = { type: 'object' }
    const { output } = await agent({ name: 'a', tools, responseType }).run('Hi', { context: { step: 2n ** 60n } })
    expect([output.id, String(output.sum)]).toEqual([2n ** 60n + 9007199254740993n, '0.10000000000000001'])
  })

  it('get parsed arguments and the context, three levels down, and show in the trace', async () => {
    await useModel(relay({ email: 'a@example.com' }))
    const find = tool({
      parameters: z.object({ email: z.email(), limit: z.int().default(5) }),
      execute: (args, { context }) => ({ ...args, tenant: context.tenant, at: new Date(0) }),
    })
    const worker = agent({ name: 'worker', tools: { find } })
    const lead = agent({ name: 'lead', tools: { ask: { kind: 'agent', agent: worker, passContext: true } } })
    const top = agent({ name: 'top', tools: { ask: { kind: 'agent', agent: lead, passContext: true } } })
    const run = await top.run('Hi', { context: { tenant: 't1' } })
    const output = { email: 'a@example.com', limit: 5, tenant: 't1', at: '1970-01-01T00:00:00.000Z' }
    expect(JSON.parse(run.output)).toEqual(output)
    expect(run.trace().find(({ name }) => name === 'find')).toMatchObject({ id: 'a.t1-0.a.t1-0.a.t1-0', output })
  })

  it('fail one by one, as the tools of a document do', async () => {
    await useModel(relay({ email: 'none' }))
    const execute = vi.fn()
    const tools = {
      unfit: tool({ parameters: z.object({ email: z.email() }), execute }),
      throws: tool({ execute: () => Promise.reject(new Error('No such order')) }),
      hangs: tool({ timeoutSeconds: 0.05, execute: never }),
      mistyped: tool({ resultType: { type: 'number' }, execute: () => 'one' }),
      refined: tool({ resultType: z.number().refine((n) => n > 1), execute: () => 1 }),
      notJson: tool({ execute: () => new Set() }),
      silent: tool({ execute() {} }),
    }
    const spans = (await agent({ name: 'a', tools }).run('Hi')).trace().filter(({ kind }) => kind === 'tool')
    const codes = ['invalid-arguments', 'tool-error', 'timeout', 'wrong-type', 'wrong-type', 'not-json', undefined]
    expect(spans.map(({ error }) => error?.code)).toEqual(codes)
    expect(spans[1].error.message).toBe('No such order')
    expect(spans[2].error.message).toContain('may have taken effect')
    expect(execute).not.toHaveBeenCalled()
  })

  it('share the context with the tools of a document, which get secrets and values', async () => {
    await useModel(relay())
    const api = await listen((request, response) => response.end(String(request.headers.authorization === 'Bearer s3')))
    onTestFinished(api.close)
    const context = { seen: [] }
    const a = agent({
      name: 'a',
      parallelTools: false,
      connections: {
        api: {
          kind: 'http',
          url: { env: 'API_URL' },
          auth: { kind: 'bearer', token: { secret: 'KEY' } },
          operations: { ping: { method: 'GET', path: '/' } },
        },
      },
      tools: {
        first: tool({ execute: (_, call) => call.context.seen.push('first') }),
        second: { kind: 'custom', code: 'export default (args, { context }) => context.seen' },
        third: { kind: 'connection', connection: 'api', operation: 'ping' },
      },
    })
    expect((await a.run('Hi', { context, secrets: { KEY: 's3' }, values: { API_URL: api.origin } })).output).toBe(
      '1|["first"]|true',
    )
    expect(context).toEqual({ seen: [] })
  })
})

describe('approvals', () => {
  function refunds(approval: object | boolean = true) {
    const execute = vi.fn(({ amount }) => `Refunded ${amount}`)
    const refund = tool({ parameters: z.object({ amount: z.number() }), approval, execute })
    const lead = agent({ name: 'Billing lead', subAgents: [agent({ name: 'clerk', tools: { refund } })] })
    return { execute, top: agent({ name: 'top', subAgents: [lead] }) }
  }
  beforeEach(async () => void (await useModel(relay({ amount: 90 }))))

  it.each([
    [true, 'Refunded 90'],
    [{ decision: 'approve', arguments: { amount: 40 } }, 'Refunded 40'],
    [false, 'rejected'],
    [{ decision: 'reject', reason: 'Too much' }, 'Too much'],
  ])('take %o from the callback, at any depth', async (decision, output) => {
    const onApproval = vi.fn(async () => decision)
    expect((await refunds().top.run('Hi', { onApproval })).output).toContain(output)
    expect(onApproval.mock.calls).toMatchObject([
      [{ agentPath: ['top', 'Billing lead', 'clerk'], tool: 'refund', arguments: { amount: 90 } }],
    ])
  })

  it.each([
    [undefined, 'top → Billing lead → clerk → refund. To decide it, give { onApproval }'],
    [() => {}, 'must return true, false'],
    [() => ({ decision: 'approve', arguments: { amount: 'all' } }), 'do not fit refund'],
    [() => Promise.reject(new Error('Nobody is in')), 'Nobody is in'],
  ])('never run the call without a decision, case %#', async (onApproval, message) => {
    const { top, execute } = refunds()
    await expect(top.run('Hi', { onApproval })).rejects.toThrow(message)
    expect(execute).not.toHaveBeenCalled()
  })

  it('time out, or end with the run, and tell the callback', async () => {
    const onApproval = vi.fn(never)
    expect((await refunds({ timeoutSeconds: 0.05 }).top.run('Hi', { onApproval })).output).toContain('in time')
    const stop = new AbortController()
    onApproval.mockImplementation(() => setImmediate(() => stop.abort()) && never())
    await expect(refunds().top.run('Hi', { onApproval, signal: stop.signal })).rejects.toMatchObject({
      code: 'cancelled',
    })
    expect(onApproval.mock.calls.map(([{ signal }]) => signal.aborted)).toEqual([true, true])
  })

  it('are asked one at a time, and take effect while a call beside them is at work', async () => {
    const steps: string[] = []
    let finish: (text: string) => void
    const finished = new Promise((resolve) => (finish = resolve))
    const tools = {
      slow: tool({ execute: () => finished }),
      one: tool({ approval: true, execute: () => 'one' }),
      two: tool({ approval: true, execute: () => finish('slow') }),
    }
    async function onApproval({ tool }) {
      steps.push(`ask ${tool}`)
      await new Promise(setImmediate)
      return steps.push(`answer ${tool}`) > 0
    }
    expect((await agent({ name: 'a', tools }).run('Hi', { onApproval })).output).toContain('slow|one')
    expect(steps).toEqual(['ask one', 'answer one', 'ask two', 'answer two'])
  })
})

describe('a run', () => {
  it('gives the value of its responseType, and rejects one that misses a refinement', async () => {
    await useModel(({ lastMessage }) => JSON.stringify({ count: Number(lastMessage.content) }))
    const responseType = z.object({ count: z.int().refine((n) => n !== 13, 'Unlucky'), unit: z.string().default('kg') })
    const a = agent({ name: 'a', responseType })
    expect((await a.run('3')).output).toEqual({ count: 3, unit: 'kg' })
    await expect(a.run('13')).rejects.toMatchObject({ code: 'wrong-type', run: { status: 'failed' } })
  })

  it('reports a request for a person, and rejects if a typed answer was due', async () => {
    await useModel(relay({ summary: 'Stuck' }))
    const tools = { person: { kind: 'escalate' } } as const
    expect(await agent({ name: 'a', tools }).run('Hi')).toMatchObject({ escalation: { summary: 'Stuck' } })
    await expect(agent({ name: 'a', tools, responseType: z.number() }).run('Hi')).rejects.toMatchObject({
      code: 'person-asked',
      run: { escalation: { summary: 'Stuck' } },
    })
  })

  it('never falls back to Dry run, and does nothing if any of its agents has no provider', async () => {
    const model = await serve(relay())
    const top = agent({
      name: 'top',
      model: { provider: { baseUrl: model.url } },
      subAgents: [agent({ name: 'The helper' })],
    })
    await expect(top.run('Hi')).rejects.toThrow('"The helper" has no model to call')
    expect(await top.run('Hi', { dryRun: true })).toMatchObject({ simulated: true })
    expect(await agent({ name: 'a', model: 'dry-run' }).run('Hi')).toMatchObject({ simulated: true })
    await expect(agent({ name: 'a', model: { provider: 'eu' } }).run('Hi')).rejects.toMatchObject({
      code: 'unknown-provider',
    })
    expect(model.requests).toEqual([])
  })

  it("sends each agent to its own provider, with that provider's key", async () => {
    const [environment, main, own] = await Promise.all([useModel(relay()), serve(relay()), serve(relay())])
    const helper = agent({
      name: 'helper',
      model: { name: 'small', temperature: 0, provider: { baseUrl: own.url, apiKey: 'k2' } },
    })
    const top = agent({ name: 'top', model: 'large', subAgents: [helper] })
    await top.run('Hi', { providers: { main: { baseUrl: main.url, apiKey: 'k1' } } })
    expect(main.requests[0]).toMatchObject({ body: { model: 'large' }, headers: { authorization: 'Bearer k1' } })
    expect(own.requests).toMatchObject([
      { body: { model: 'small', temperature: 0 }, headers: { authorization: 'Bearer k2' } },
    ])
    expect(environment.requests).toEqual([])
    expect(top.toProject().agents.helper.model).toEqual({ name: 'small', temperature: 0 })
  })

  it("sends a guardrail's judge to its own provider, or else to the default", async () => {
    const judging = ({ body }: ScriptedRequest) =>
      JSON.stringify({
        stamp: /"(s[\da-f]{6})"/.exec(`${body.messages[0].content}`)[1],
        reason: 'Fine',
        verdict: 'pass',
      })
    const [own, main, eu] = await Promise.all([serve(() => 'Hello'), serve(judging), serve(judging)])
    const rule = { criterion: 'It is rude.', on: ['input' as const] }
    const top = agent({
      name: 'top',
      model: { provider: { baseUrl: own.url } },
      guardrails: { plain: rule, named: { ...rule, model: { provider: 'eu' } } },
    })
    const providers = { main: { baseUrl: main.url }, eu: { baseUrl: eu.url } }
    expect((await top.run('Hi', { providers })).output).toBe('Hello')
    expect([own, main, eu].map(({ requests }) => requests.length)).toEqual([1, 1, 1])
    await expect(top.run('Hi')).rejects.toThrow('The guardrail "plain" has no model to call')
  })

  it('goes to a fallback that is given in code, and exports neither key', async () => {
    const down = await listen((_, response) => response.writeHead(401).end('{"error":{"message":"Key revoked"}}'))
    onTestFinished(down.close)
    const spare = await serve(() => 'From the spare')
    const a = agent({
      name: 'a',
      model: {
        provider: { baseUrl: `${down.origin}/v1`, apiKey: 'first-key', model: 'm' },
        fallbacks: [{ provider: { baseUrl: spare.url, apiKey: 'spare-key' }, name: 'small' }],
      },
    })
    expect((await a.run('Hi')).output).toBe('From the spare')
    expect(spare.requests.map(({ body }) => body.model)).toEqual(['small'])
    expect(JSON.stringify(a.toProject())).not.toMatch(/-key|small/)
  })

  it('requires a tool call, and tells the date in its zone', async () => {
    const { requests } = await useModel(relay())
    const a = agent({ name: 'a', toolChoice: 'required', timeZone: 'Asia/Tokyo', subAgents: [agent({ name: 'b' })] })
    await a.run('Hi')
    expect(requests.map(({ body }) => body.tool_choice)).toEqual(['required', undefined, undefined])
    expect(requests[1].system).toMatch(/Today is \w+, [\d-]+ \(Asia\/Tokyo\)/)
  })

  it('rejects with a RunError when it fails, and with a BatonError before it begins', async () => {
    await useModel(() => ({ status: 401, body: { error: { message: 'Bad key' } } }))
    const a = agent({ name: 'a' })
    const error = await failureOf(a.run('Hi'))
    expect(error).toBeInstanceOf(RunError)
    expect(error.run.trace()).toMatchObject([{ status: 'failed' }, { status: 'failed' }])
    await expect(collect(a.stream('Hi'))).rejects.toThrow(error.message)
    await expect(a.run(' ')).rejects.toMatchObject({ code: 'empty-message' })
    await expect(a.run({ message: 'Hi' })).rejects.toMatchObject({ code: 'invalid-message' })
    await expect(a.run('Hi', { onAproval: never })).rejects.toThrow('Did you mean "onApproval"?')
    await expect(a.run('Hi', { variables: { x: 1 } })).rejects.toMatchObject({ code: 'unknown-variable' })
  })

  it('is cancelled by its signal, down to the request', async () => {
    const stop = new AbortController()
    const model = await useModel(() => stop.abort('Enough') ?? never())
    const error = await failureOf(agent({ name: 'a' }).run('Hi', { signal: stop.signal }))
    expect(error).toMatchObject({ code: 'cancelled', cause: 'Enough', run: { status: 'cancelled' } })
    await model.requests[0].aborted
  })
})

describe('a conversation', () => {
  it('tells its next run what a failed one did, and lists that on the error', async () => {
    await useModel(({ lastMessage: { role, content } }) => {
      if (role === 'tool') return { status: 401 }
      return content === 'Refund me' ? { toolCalls: [{ name: 'refund', arguments: {} }] } : String(content)
    })
    const chat = agent({ name: 'desk', tools: { refund: tool({ execute: () => 'R-1' }) } }).conversation()
    const { run } = await failureOf(chat.run('Refund me'))
    expect(run.effects).toEqual([{ tool: 'refund', arguments: '{}', isDone: true }])
    expect((await chat.run('And?')).output).toMatch(/asked "Refund me".*refund {} was done, and returned "R-1"/s)
    expect((await chat.run('Thanks')).output).toBe('Thanks')
  })

  it('keeps memory and variables to itself, and its runs take turns', async () => {
    await useModel(({ body, system }) => `${body.messages.length} [${/plan: ?(\w*)/.exec(system)[1]}]`)
    const a = agent({
      name: 'a',
      memory: true,
      variables: { plan: { type: 'string' } },
      instructions: 'plan: {{ vars.plan }}',
    })
    const chat = a.conversation()
    const [first, dropped, second] = await Promise.all([
      chat.run('One', { variables: { plan: 'pro' } }),
      failureOf(chat.run('Never', { signal: AbortSignal.abort() })),
      chat.run('Two'),
    ])
    expect([first.output, dropped.code, second.output]).toEqual(['2 [pro]', 'cancelled', '4 [pro]'])
    expect(second).toMatchObject({ conversationId: chat.id, variables: { plan: 'pro' } })
    expect(second.trace()[1].input.messages).toHaveLength(3)
    expect((await a.run('Three')).output).toBe('2 []')
  })
})

describe('a stream', () => {
  it("has every event, and as the answer only the answering agent's last text", async () => {
    async function* pieces() {
      yield* ['All ', 'done']
    }
    await useModel(({ system, lastMessage }) => {
      if (system.includes('helper')) return 'Private'
      if (system.includes('Closer')) return { text: pieces() }
      const call =
        lastMessage.role === 'tool'
          ? { name: 'over', arguments: {} }
          : { name: 'delegate_to_helper', arguments: { task: 'Go' } }
      return { text: lastMessage.role === 'tool' ? '' : 'Let me see', toolCalls: [call] }
    })
    const over = { kind: 'handoff', agent: agent({ name: 'The Closer' }) }
    const events = await collect(
      agent({ name: 'top', subAgents: [agent({ name: 'helper' })], tools: { over } }).stream('Hi'),
    )
    const answer = events.filter(({ type }) => type.startsWith('answer.')).map(({ text }) => text ?? 'RESET')
    expect(answer).toEqual(['Let me see', 'RESET', 'All ', 'done'])
    expect(events.flatMap((event) => (event.type === 'agent.started' ? event.agent : []))).toEqual([
      'top',
      'helper',
      'The Closer',
    ])
    expect([events[0], events.at(-1)]).toMatchObject([
      { type: 'run.created' },
      { type: 'result', run: { output: 'All done' } },
    ])
  })

  it('cancels its run when the loop is left', async () => {
    async function* endless() {
      yield 'Once'
      await never()
    }
    const model = await useModel(() => ({ text: endless() }))
    for await (const event of agent({ name: 'a' }).stream('Hi')) if (event.type === 'answer.delta') break
    await expect(model.requests[0].aborted).resolves.toBeUndefined()
  })
})

describe('projects', () => {
  it('refuses to export closures, by name', () => {
    const clerk = agent({ name: 'The clerk', tools: { refund: tool({ execute() {} }) } })
    const top = agent({ name: 'top', subAgents: [clerk], tools: { look: tool({ execute() {} }) } })
    expect(() => top.toProject()).toThrow('look of "top", refund of "The clerk"')
  })

  it('exports a document without problems, which runs as the team does', async () => {
    const model = await useModel(relay({ n: 2 }))
    const double = { kind: 'custom', parameters: z.object({ n: z.number() }), code: 'export default ({ n }) => n * 2' }
    const top = agent({ name: 'Top agent', memory: true, subAgents: [agent({ name: 'worker', tools: { double } })] })
    top.toProject().agents.worker.role = 'Changed'
    const text = JSON.stringify(top.toProject())
    expect(parseProject(text).problems).toEqual([])
    await top.run('Hi')
    const sent = model.requests.splice(0).map(({ body }) => body.messages[0])
    expect((await (await loadProject(fileOf('top.json', text))).run('Hi')).output).toBe('4')
    expect(model.requests.map(({ body }) => body.messages[0])).toEqual(sent)
    expect(text).not.toContain('Changed')
  })

  it('exports the JSON Schema that zod/mini writes', () => {
    const responseType = zodMini.toJSONSchema(zodMini.object({ n: zodMini.number() }))
    expect(agent({ name: 'a', responseType }).toProject().agents.a.responseType).toMatchObject({ required: ['n'] })
  })

  it('loads YAML as editors save it, and runs the agents that have no mistake', async () => {
    const yaml =
      '\uFEFFformat: 1\r\nname: p\r\nagents:\r\n  bad: { tools: { t: { kind: agent, agent: gone } } }\r\n  good: {}\r\n'
    const project = await loadProject(fileOf('p.yaml', yaml), { dryRun: true })
    expect(await project.agent('good').run('Hi')).toMatchObject({ status: 'completed' })
    await expect(project.run('Hi')).rejects.toThrow('agents.bad.tools.t.agent')
    expect(() => project.agent('god')).toThrow('Did you mean "good"?')
    await expect(loadProject('none.yaml')).rejects.toMatchObject({ code: 'unreadable-file' })
  })
})

describe('files', () => {
  const textOf = ({ bytes }) => Buffer.from(bytes).toString()

  it('go from the caller to the model, the approver and a tool, and come back with their bytes', async () => {
    const model = await useModel(relay({ file: 'a.txt' }))
    const shout = tool({
      parameters: z.object({ file: z.string() }),
      approval: true,
      async execute({ file }, { files }) {
        await expect(files.get('other.txt')).rejects.toThrow('Your files are: a.txt')
        return files.create('loud.txt', Buffer.from(textOf(await files.get(file)).toUpperCase()))
      },
    })
    const onApproval = vi.fn(() => true)
    const attachments = [
      fileOf('a.txt', 'first'),
      { name: 'a.txt', bytes: Buffer.from('second') },
      new File(['third'], 'c.md'),
      new Blob(['fourth']),
    ]
    const run = await agent({ name: 'desk', tools: { shout } }).run('', { attachments, onApproval })
    expect(JSON.stringify(model.requests[0].body)).toMatch(/first.*second.*third.*fourth/)
    expect(onApproval.mock.calls[0][0].files.map((file) => `${file.name} ${textOf(file)}`).sort()).toEqual([
      'a (2).txt second',
      'a.txt first',
      'c.md third',
      'file.txt fourth',
    ])
    expect(run.files.map((file) => [file.name, textOf(file)])).toEqual([['loud.txt', 'FIRST']])
  })

  it.each([
    [['missing.pdf'], 'missing.pdf cannot be attached. There is no such file.'],
    [[new Blob([])], 'It is empty.'],
    [[new Uint8Array(25 * 2 ** 20 + 1)], 'limit of 25 MB'],
    [[new URL('https://example.com/a.pdf')], 'must be a path'],
    [[null], 'must be a path'],
    ['a.pdf', 'must be a list'],
  ])('are refused with the cause (%#)', async (attachments, cause) => {
    await expect(agent({ name: 'desk' }).run('Hi', { attachments, dryRun: true })).rejects.toThrow(cause)
  })
})
