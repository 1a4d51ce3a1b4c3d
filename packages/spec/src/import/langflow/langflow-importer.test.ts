import { expect, it } from 'vitest'
import { writeJson } from '../../json/json.ts'
import { expectToSurviveDamage, importFlow } from '../flow/testing.ts'

/** Its type is its id up to the `-`. */
function component(id: string, title: string, values: object = {}, more: object = {}) {
  const fields = Object.entries(values).map(([name, value]) => [name, { value, password: name === 'api_key' }])
  return {
    id,
    data: { type: id.split('-')[0], node: { display_name: title, template: Object.fromEntries(fields), ...more } },
  }
}

const HANDLES = {
  object: (sourceHandle: object, targetHandle: object) => ({ data: { sourceHandle, targetHandle } }),
  text: (source: object, target: object) => ({
    sourceHandle: writeJson(source).replaceAll('"', 'œ'),
    targetHandle: writeJson(target).replaceAll('"', 'œ'),
  }),
  bars: (_: object, { fieldName }: { fieldName?: string }) => ({
    sourceHandle: 'A|id|B',
    targetHandle: `A|${fieldName}|id`,
  }),
}

/** Each edge is `source.output>target.input`. */
const flow = (nodes: object[], edges: string[], handles: keyof typeof HANDLES = 'object') => ({
  name: 'Flow',
  data: {
    nodes,
    edges: edges.map((edge) => {
      const [source, name, target, fieldName] = edge.split(/[.>]/)
      return { source, target, ...HANDLES[handles]({ name }, { fieldName }) }
    }),
  },
})

const [input, output] = [component('ChatInput', 'Chat Input'), component('ChatOutput', 'Chat Output')]
const model = (id: string, title: string, system = '') =>
  component(`OpenAIModel-${id}`, title, { input_value: '', system_message: system })

const team = (handles?: keyof typeof HANDLES) =>
  flow(
    [
      input,
      output,
      component('TextInput', 'Company', { input_value: 'Acme' }),
      component('Prompt', 'Prompt', { template: 'You are a support lead at {company}. Say {{hi}}.', company: '' }),
      component('Agent-1', 'Agent', { n_messages: 20, api_key: 'LEAK1key', add_current_date_tool: true }),
      component('Agent-2', 'Orders', {
        system_prompt: 'Find orders.',
        tools_metadata: [{ name: 'ask_orders', description: 'For any order' }],
      }),
      component('APIRequest', 'Order API', {
        url_input: 'https://api.example.com/orders?api_key=LEAK2',
        headers: [{ key: 'X-Shop', value: 'LEAK3' }],
      }),
      component('MCPTools', 'MCP Tools', {
        mcp_server: {
          name: 'crm',
          config: {
            command: 'uvx',
            args: ['mcp-proxy', '--headers', 'x-api-key', 'LEAK4', 'https://crm.example.com/mcp'],
          },
        },
        tools_metadata: [
          { name: 'renamed', tags: ['find'] },
          { name: 'erase', status: false },
        ],
      }),
      component('URLComponent', 'URL'),
      component('CustomComponent', 'Mine', { code: 'LEAK5' }),
      component('note', '', {}, { description: '# Read me LEAK1key' }),
    ],
    [
      'ChatInput.message>Agent-1.input_value',
      'TextInput.text>Prompt.company',
      'Prompt.prompt>Agent-1.system_prompt',
      ...['Agent-2', 'URLComponent', 'CustomComponent'].map((tool) => `${tool}.component_as_tool>Agent-1.tools`),
      ...['APIRequest', 'MCPTools'].map((tool) => `${tool}.component_as_tool>Agent-2.tools`),
      'Agent-1.response>ChatOutput.input_value',
    ],
    handles,
  )

it.each(['object', 'text', 'bars'] as const)(
  'makes a sub-agent of an agent in tool mode, with handles as %s',
  (handles) => {
    const { format, project, agents, report } = importFlow(team(handles))
    expect(format).toBe('Langflow')
    expect(Object.keys(agents).sort()).toEqual(['orders', 'supportLead'])
    expect(agents.supportLead).toMatchObject({
      instructions: 'You are a support lead at Acme. Say {hi}.',
      memory: { turns: 10 },
      tools: {
        ask_orders: { kind: 'agent', agent: 'orders', description: 'For any order' },
        readWebPage: {},
        dateTime: {},
      },
    })
    expect(agents.orders).toMatchObject({
      tools: { orderApi: { kind: 'connection' }, crm: { url: 'https://crm.example.com/mcp' } },
    })
    expect(agents.orders).toHaveProperty('tools.crm.include', { find: {} })
    expect(project.connections?.example).toMatchObject({ auth: { kind: 'apiKey', in: 'query', name: 'api_key' } })
    expect(project.notes?.note1?.text).toBe('Read me REMOVED')
    expect(report).toMatch(/Mine: This tool is Python code/)
  },
)

const chain = flow(
  [
    input,
    output,
    component('URL', 'Page', { urls: ['example.com/prices'] }),
    component('Memory', 'History', { n_messages: 8 }),
    component('Prompt', 'Prompt', { template: 'Prices: {page}\n{history}', page: '', history: '' }),
    model('1', 'Adviser'),
    component('StructuredOutput', 'Extract', {
      output_schema: [
        { name: 'price', type: 'float' },
        { name: 'tags', type: 'str', multiple: 'True' },
      ],
    }),
    component('ParserComponent', 'Parser', { pattern: 'It costs {price}.' }),
  ],
  [
    'URL.text>Prompt.page',
    'Memory.messages>Prompt.history',
    'Prompt.prompt>OpenAIModel-1.system_message',
    'ChatInput.message>OpenAIModel-1.input_value',
    'OpenAIModel-1.text_output>StructuredOutput.input_value',
    'StructuredOutput.structured_output>ParserComponent.input_data',
    'ParserComponent.parsed_text>ChatOutput.input_value',
  ],
)

it('makes a sequence of models, with a page read first, memory and a response type', () => {
  expect(importFlow(chain).agents).toMatchObject({
    flow: {
      stages: [{ agent: 'adviser' }, { agent: 'extract' }, { agent: 'reply', task: 'It costs {{ previous.price }}.' }],
    },
    adviser: {
      instructions: 'Prices: {{ vars.pageResult.result }}\n(see the conversation so far)',
      memory: { turns: 4 },
      before: [{ tool: 'readWebPage' }],
      tools: { readWebPage: { inputs: { url: '"https://example.com/prices"' }, hidden: true } },
    },
    extract: { responseType: { properties: { price: { type: 'number' }, tags: { type: 'array' } } } },
  })
})

const routed = flow(
  [
    input,
    component('ConditionalRouter', 'Urgent?', { operator: 'contains', match_text: 'Now', case_sensitive: false }),
    model('1', 'Fast'),
    component('LoopComponent', 'Loop'),
    model('2', 'Each'),
    component('TextInput', 'Rules', { input_value: 'Be slow.' }),
    model('3', 'Summary'),
  ],
  [
    'ChatInput.message>ConditionalRouter.input_text',
    'ConditionalRouter.true_result>OpenAIModel-1.input_value',
    'ConditionalRouter.false_result>LoopComponent.data',
    'LoopComponent.item>OpenAIModel-2.input_value',
    'TextInput.text>OpenAIModel-2.system_message',
    'OpenAIModel-2.text_output>LoopComponent',
    'LoopComponent.done>OpenAIModel-3.input_value',
  ],
)

it('makes hand-offs of If-Else, and For each of a Loop', () => {
  const { agents } = importFlow(routed)
  expect(agents.urgent).toMatchObject({
    before: [
      { when: 'string(input).lowerAscii().contains("Now".lowerAscii())', tool: 'toFast' },
      { tool: 'toEachSteps' },
    ],
  })
  expect(agents.each).toMatchObject({ instructions: 'Be slow.' })
  expect(agents.eachSteps).toEqual({
    kind: 'sequence',
    stages: [{ agent: 'each', forEach: 'input' }, { agent: 'summary' }],
  })
})

it('imports several flows, of which one calls another, and takes groups apart', () => {
  const caller = flow(
    [component('Agent', 'Front'), component('RunFlow', 'Run Flow', { flow_name_selected: 'Inner' })],
    ['RunFlow.component_as_tool>Agent.tools'],
  )
  const group = component(
    'GroupNode',
    'Group',
    {},
    {
      flow: flow([model('1', 'Grouped', 'Old')], []),
      template: { rules: { value: 'New', proxy: { id: 'OpenAIModel-1', field: 'system_message' } } },
    },
  )
  const { project, agents, report } = importFlow({
    flows: [caller, { ...flow([group], []), name: 'Inner' }, { ...flow([input], []), name: 'Empty' }],
  })
  expect(Object.values(project.triggers ?? {}).map(({ agent }) => agent)).toEqual(['front', 'grouped'])
  expect(agents).toMatchObject({
    front: { tools: { groupedTool: { agent: 'grouped' } } },
    grouped: { instructions: 'New' },
  })
  expect(report).toMatch(/Empty: This flow has no agent/)
})

it('refuses prompts that double at each step', () => {
  const numbers = [...Array(40).keys()]
  const prompts = numbers.map((at) => component(`Prompt-${at}`, 'Prompt', { template: '{a}{a}', a: 'x' }))
  const edges = numbers.map((at) => `Prompt-${at}.prompt>Prompt-${at + 1}.a`)
  expect(() => importFlow(flow([...prompts, model('1', 'End')], edges))).toThrow(/more than 1,000,000 characters/)
})

it('survives a value of the wrong type anywhere', () => {
  for (const data of [team(), chain, routed]) expectToSurviveDamage(data, 5)
})
