import { text as bodyOf } from 'node:stream/consumers'
import { InMemoryConversation, type ResolveModel } from '@baton/engine'
import { defaultAgent, type Project, readJson, textOf, textParts, writeJson } from '@baton/spec'
import { importForeign } from '@baton/spec/import'
import { expect, it, onTestFinished } from 'vitest'
import { createOutboundClient } from './outbound/outbound-client.ts'
import { listen } from './testing/listen.ts'
import { Toolbox } from './tools/toolbox.ts'

/** Calls the tool that its instructions ask for. Otherwise it classifies by the message, or says what it was told. */
const resolveModel: ResolveModel = async () => ({
  provider: 'test',
  name: 'test',
  simulated: true,
  async generate({ system, messages, answerType }) {
    const [role, _date, ...instructions] = system.replace('Your role: ', '').split('\n\n')
    const said =
      messages
        .filter((message) => message.role === 'user')
        .map(textOf)
        .at(-1) ?? ''
    const name = /Call (\w+) now/.exec(system)?.[1]
    const text = answerType
      ? writeJson({ class_name: said.split(' ')[0] })
      : `${role}[${instructions.join(' ')}](${said})`
    const parts = name ? [{ type: 'call' as const, id: '', name, arguments: '{}' }] : textParts(text)
    return { message: { role: 'assistant', parts }, finishReason: 'stop', usage: { inputTokens: 1, outputTokens: 1 } }
  },
})

/** Gives a function that sends a message, approves whatever asks for it, and returns the answer or the error. */
function chatWith(project: Project) {
  const toolbox = new Toolbox({ outbound: createOutboundClient(), secrets: async () => [] })
  onTestFinished(() => toolbox.close())
  const conversation = new InMemoryConversation({
    project,
    resolveModel,
    tools: toolbox.toolsFor({ project, draft: true }),
  })
  return async (message: string) => {
    const { advance, decide } = await conversation.createRun({ agent: defaultAgent(project), message })
    let run = await advance()
    while (run.status === 'waiting') {
      for (const { id } of run.approvals) decide(id, { decision: 'approve', by: 'test' })
      run = await advance()
    }
    return run.error?.message ?? run.output
  }
}

/** Each edge is `source target`, perhaps with the source's branch after it. */
function difyApp(nodes: Record<string, object>, edges: string[], rest = {}) {
  const graph = {
    nodes: Object.entries(nodes).map(([id, data]) => ({ id, data: { title: id, ...data } })),
    edges: edges
      .map((edge) => edge.split(' '))
      .map(([source, target, sourceHandle]) => ({ source, target, sourceHandle })),
  }
  const text = writeJson({ app: { name: 'Desk', mode: 'advanced-chat' }, workflow: { graph, ...rest } })
  return importForeign([{ name: 'desk.yml', text }])?.project ?? expect.unreachable()
}

const llm = (text: string, rest = {}) => ({ type: 'llm', prompt_template: [{ role: 'system', text }], ...rest })
const ifElse = (variable_selector: string[], comparison_operator: string, value: string) => ({
  type: 'if-else',
  cases: [{ case_id: 'true', conditions: [{ variable_selector, comparison_operator, value }] }],
})

it("takes a Dify flow's branches, and none from an earlier message", async () => {
  const classes = [
    { id: '1', name: 'order' },
    { id: '2', name: 'other' },
  ]
  const count = ['conversation', 'count']
  const ask = chatWith(
    difyApp(
      {
        start: { type: 'start' },
        sort: { type: 'question-classifier', classes, query_variable_selector: ['sys', 'query'] },
        first: ifElse(count, '=', '0'),
        add: {
          type: 'assigner',
          items: [{ variable_selector: count, operation: '+=', input_type: 'constant', value: 1 }],
        },
        greet: llm('Greet'),
        again: llm('Again'),
        either: {
          type: 'variable-aggregator',
          variables: [
            ['greet', 'text'],
            ['again', 'text'],
          ],
        },
        told: { type: 'answer', answer: '<{{#conversation.count#}} {{#either.output#}}>' },
        chat: llm('Chat'),
        said: { type: 'answer', answer: '{{#chat.text#}}' },
      },
      [
        'start sort',
        'sort first 1',
        'first add true',
        'add greet',
        'first again false',
        'greet either',
        'again either',
        'either told',
        'sort chat 2',
        'chat said',
      ],
      { conversation_variables: [{ name: 'count', value_type: 'number', value: 0 }] },
    ),
  )
  expect(await ask('order one')).toContain('<1 greet[Greet](Follow your instructions.)>')
  expect(await ask('other two')).toBe('chat[Chat](other two)')
  expect(await ask('order three')).toContain('<1 again[Again]')
})

it("sends a Dify flow's requests, and runs its JavaScript and iterations", async () => {
  const received: unknown[] = []
  const server = await listen(async (request, response) => {
    received.push([request.url, readJson(await bodyOf(request))])
    response.setHeader('content-type', 'application/json').end('{"parts": ["bell", "chain"]}')
  })
  onTestFinished(server.close)
  const post = (path: string, value: string) => ({
    type: 'http-request',
    method: 'post',
    url: server.origin + path,
    body: { type: 'json', data: [{ value }] },
  })
  const variables = (variable: string, ...value_selector: string[]) => [{ variable, value_selector }]
  const ask = chatWith(
    difyApp(
      {
        start: { type: 'start' },
        find: post('/bikes/{{#sys.query#}}?q=is {{#sys.query#}}', '{"id": "{{#sys.query#}}"\n"all": true,\n}'),
        read: {
          type: 'code',
          code_language: 'javascript',
          code: 'function main({ body }) { return JSON.parse(body) }',
          variables: variables('body', 'find', 'body'),
          outputs: { parts: { type: 'array[string]' } },
        },
        each: { type: 'iteration', iterator_selector: ['read', 'parts'], output_selector: ['check', 'text'] },
        inner: { type: 'iteration-start', iteration_id: 'each' },
        check: llm('Check {{#each.item#}}', { iteration_id: 'each' }),
        list: {
          type: 'template-transform',
          template: '{"all": "{{ all | join("; ") }}"}',
          variables: variables('all', 'each', 'output'),
        },
        save: post('/checks', '{{#list.output#}}'),
        python: { type: 'code', code_language: 'python3' },
      },
      ['start find', 'find read', 'read each', 'inner check', 'each list', 'list save', 'save python'],
    ),
  )
  expect(await ask('17')).toContain('python is not written yet. In Dify it was Python.')
  expect(received).toEqual([
    ['/bikes/17?q=is%2017', { id: '17', all: true }],
    ['/checks', { all: 'check[Check bell](bell); check[Check chain](chain)' }],
  ])
})

it("runs an Agent Script's procedures in their order", async () => {
  const text = `
variables:
  visits: mutable number = 0
  log: mutable string = ""
start_agent desk:
  before_reasoning:
    if @variables.visits == 0:
      set @variables.visits = 1
      set @variables.log = "visit " + @variables.visits
    else:
      set @variables.log = @variables.log + ", back"
      transition to @subagent.till
  reasoning:
    instructions: ->
      | {!@variables.log}
subagent till:
  actions:
    pay:
      outputs:
        paid: boolean
      target: "flow://Pay"
  reasoning:
    instructions: ->
      if @variables.log == "visit 1, back":
        | Call {!@actions.pay} now.
    actions:
      pay: @actions.pay
        if @outputs.paid:
          set @variables.log = @variables.log + ", paid"
          transition to @subagent.exit
subagent exit:
  reasoning:
    instructions: ->
      | {!@variables.log}
`
  const { project } = importForeign([{ name: 'desk.agent', text }]) ?? expect.unreachable()
  const ask = chatWith(readJson(writeJson(project).replace('throw new Error(', 'return { paid: true }; (')) as Project)
  expect(await ask('one')).toBe('Desk[visit 1](one)')
  expect(await ask('two')).toBe('Exit[visit 1, back, paid](two)')
})
