import { expect, it } from 'vitest'
import { checkProject } from '../../checks/check-project.ts'
import { writeJson } from '../../json/json.ts'
import { isError } from '../../problem.ts'
import { importForeign } from '../index.ts'

function imported(mode: string, rest: object) {
  const result =
    importForeign([{ name: 'app.yml', text: writeJson({ kind: 'app', app: { name: 'Desk', mode }, ...rest }) }]) ??
    expect.unreachable()
  expect(checkProject(result.project).filter(isError)).toEqual([])
  expect(result.leftOut.filter(({ what }) => what.startsWith('This was removed'))).toEqual([])
  return result
}

/** A graph in which each node leads to the next. */
function line(nodes: Record<string, object>, loose: object[] = []) {
  const ids = Object.keys(nodes)
  return {
    nodes: [...Object.entries(nodes).map(([id, data]) => ({ id, data: { title: id, ...data } })), ...loose],
    edges: ids.slice(1).map((target, index) => ({ source: ids[index], target })),
  }
}

const llm = (system: string, user: string, rest = {}) => ({
  type: 'llm',
  prompt_template: [
    { role: 'system', text: system },
    { role: 'user', text: user },
  ],
  ...rest,
})

it('makes one agent of an agent app, with its inputs, tools and knowledge', () => {
  const { project, leftOut } = imported('agent-chat', {
    model_config: {
      pre_prompt: 'Answer in {{language}}, and keep {{this}}.',
      opening_statement: 'Hello',
      user_input_form: [{ select: { variable: 'language', options: ['Dutch', 'Greek'] } }],
      dataset_configs: { top_k: 3, datasets: { datasets: [{ dataset: { id: 'a' } }] } },
      speech_to_text: { enabled: true },
      agent_mode: {
        enabled: true,
        max_iteration: 4,
        tools: [
          { provider_type: 'builtin', tool_name: 'current_time' },
          { provider_type: 'api', provider_name: 'shop', tool_name: 'findOrder', tool_parameters: { id: '' } },
          { provider_type: 'mcp', provider_name: 'tracker', tool_name: 'search' },
          { provider_type: 'builtin', tool_name: 'weather', enabled: false },
        ],
      },
    },
  })
  expect(project).toMatchObject({
    triggers: { chat: { agent: 'desk', welcome: 'Hello' } },
    variables: { language: { default: 'Dutch' } },
    agents: {
      desk: {
        instructions: 'Answer in {{ vars.language }}, and keep {{this}}.',
        memory: {},
        maxIterations: 4,
        tools: {
          current_time: { function: 'dateTime' },
          findOrder: { kind: 'custom', parameters: { properties: { id: { type: 'string' } } } },
          tracker: { kind: 'mcp', include: { search: {} } },
          knowledge: { topK: 3 },
        },
      },
    },
  })
  expect(leftOut.map(({ where }) => where)).toEqual(
    expect.arrayContaining(['findOrder (shop)', 'weather', 'Speech to text']),
  )
})

it('makes a sequence of a line of models, and keeps notes', () => {
  const schema = { type: 'object', properties: { title: { type: 'string' } } }
  const note = { root: { children: [{ type: 'paragraph', children: [{ text: 'Mind ' }, { text: 'the tone' }] }] } }
  const graph = line(
    {
      start: { type: 'start', variables: [{ variable: 'topic', type: 'paragraph', required: true }] },
      writer: llm('Write.', 'About {{#start.topic#}}'),
      editor: llm('Shorten.', '{{#writer.text#}}', { structured_output_enabled: true, structured_output: { schema } }),
      end: { type: 'end', outputs: [{ variable: 'text', value_selector: ['editor', 'structured_output'] }] },
    },
    [
      { id: 'n', type: 'custom-note', data: { type: '', text: writeJson(note) } },
      { id: 'x', data: { title: 'Stray', type: 'llm' } },
    ],
  )
  const { project, leftOut } = imported('workflow', { workflow: { graph } })
  expect(project.agents).toMatchObject({
    writer: { instructions: 'Write.' },
    editor: { responseType: schema },
    desk: {
      stages: [
        { agent: 'writer', task: 'About {{ input }}' },
        { agent: 'editor', task: '{{ previous }}' },
      ],
    },
  })
  expect(project.notes?.note1).toEqual({ text: 'Mind the tone' })
  expect(leftOut.map(({ where }) => where)).toEqual(['topic', 'Stray'])
})

it('keeps no credential, wherever it was typed', () => {
  const constant = (value: unknown) => ({ type: 'constant', value })
  const servers = { crm: { url: 'https://crm.example/mcp', headers: { Authorization: 'Bearer hush-five' } } }
  const graph = line({
    start: { type: 'start', variables: [{ variable: 'apikey', type: 'text-input', default: 'hush-zero' }] },
    fetch: {
      type: 'http-request',
      method: 'post',
      url: '{{#env.base#}}/find?q={{#sys.query#}}',
      headers: 'X-Team:{{#env.team#}}',
      authorization: { type: 'api-key', config: { type: 'bearer', api_key: 'hush-two' } },
      body: { type: 'json', data: [{ value: '{"items": [{"password": "hush-six", "q": "{{#sys.query#}}"}]}' }] },
    },
    mail: { type: 'tool', tool_name: 'send', tool_parameters: { authorization_code: constant('hush-three') } },
    sign: { type: 'code', code_language: 'python3', code: 'secret_key = "hush-four"\ndef main(): pass' },
    helper: {
      type: 'agent',
      memory: { window: { enabled: true, size: 6 } },
      agent_parameters: {
        instruction: constant('Use {{#env.team#}}.'),
        mcp_servers_config: constant(writeJson(servers)),
      },
    },
    answer: { type: 'answer', answer: '{{#helper.text#}}' },
  })
  const environment_variables = [
    { name: 'team', value_type: 'secret', value: 'hush-one' },
    { name: 'base', value_type: 'string', value: 'https://shop.example/v1' },
  ]
  const result = imported('advanced-chat', { workflow: { graph, environment_variables } })
  expect(writeJson(result)).not.toContain('hush')
  expect(result.project.connections?.shop).toMatchObject({
    url: 'https://shop.example',
    auth: { token: { secret: 'SHOP_TOKEN' } },
  })
  expect(result.project.agents?.helper).toMatchObject({
    memory: { turns: 6 },
    tools: { crm: { url: 'https://crm.example/mcp' }, sign: { code: expect.stringContaining('// def main(): pass') } },
  })
})

it('says why an app has nothing to import', () => {
  expect(() => imported('workflow', { workflow: { graph: { nodes: 7 } } })).toThrow('no start node leads to another')
  expect(() => imported('', { kind: 'rag_pipeline' })).toThrow('knowledge pipeline')
})

it('takes the opening questions as starters, and reports those that cannot be one', () => {
  const questions = ['Where is my order?', '', ' ', 'Hello {{name}}', 'x'.repeat(201), ' Sizes? ']
  const { project, leftOut } = imported('chat', {
    model_config: { pre_prompt: 'Help.', suggested_questions: questions },
  })
  expect(project.triggers.chat.starters).toEqual(['Where is my order?', 'Sizes?'])
  expect(writeJson(leftOut)).toContain('Some opening questions')
})
