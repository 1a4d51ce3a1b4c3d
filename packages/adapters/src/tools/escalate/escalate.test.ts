import { InMemoryConversation, type Model } from '@baton/engine'
import { type ModelRequest, NOTICE_TEXTS, type Project, textOf, textParts, toolCallsOf } from '@baton/spec'
import { expect, it } from 'vitest'
import { dryRunModel } from '../../models/dry-run/dry-run-model.ts'
import { createOutboundClient } from '../../outbound/outbound-client.ts'
import { Toolbox } from '../toolbox.ts'

const ask = { kind: 'escalate' }
const sum = { kind: 'function', function: 'calculate' }
const asker = { tools: { ask } }
const to = (agent, settings = {}) => ({ kind: 'agent', agent, ...settings })

/** Each model calls all of its tools when it gets a task, unless that ends in "Thanks". */
function talkTo(agents, generate?: Model['generate']) {
  const project = { format: 1, name: 'test', agents } as Project
  const requests: ModelRequest[] = []
  const callAll: Model['generate'] = async (request) => {
    requests.push(request)
    const last = request.messages.at(-1)
    const called = request.messages.flatMap(toolCallsOf).map(({ name }) => name)
    const args = { task: 'Go', summary: 'Stuck', expression: '1+1' }
    const calls = request.tools
      .filter(({ name }) => !called.includes(name) && !textOf(last).endsWith('Thanks'))
      .map(
        ({ name, parameters }) =>
          ({
            type: 'call',
            id: '',
            name,
            arguments: JSON.stringify(args, Object.keys(parameters.properties ?? {})),
          }) as const,
      )
    const message = { role: 'assistant', parts: calls.length > 0 ? calls : textParts('Answer') } as const
    return { message, finishReason: 'stop', usage: { inputTokens: 1, outputTokens: 1 } }
  }
  const tools = new Toolbox({ outbound: createOutboundClient(), secrets: async () => [] }).toolsFor({
    project,
    draft: true,
  })
  const model = { provider: 'test', name: 'test', simulated: false, generate: generate ?? callAll }
  const conversation = new InMemoryConversation({ project, tools, resolveModel: async () => model })
  async function say(message: string) {
    const run = await conversation.createRun({ agent: 'top', message })
    return { ...(await run.advance()), spans: [...run.state.spans.values()] }
  }
  const leaveAside = (aside: string[]) =>
    conversation.logTo([]).append({ events: [], turns: [], conversation: { memos: {}, aside } })
  return { requests, say, leaveAside }
}

const sequence = (...stages) => ({ kind: 'sequence', stages })

it.each([
  ['in its only iteration', 1, { top: { ...asker, maxIterations: 1 } }],
  ['below a typed delegation', 2, { top: { tools: { go: to('asker', { resultType: { type: 'number' } }) } }, asker }],
  ['after a hand-off', 2, { top: { tools: { go: { kind: 'handoff', agent: 'asker' } } }, asker }],
  ['in a stage', 1, { top: sequence({ agent: 'asker' }, { agent: 'next' }), asker, next: {} }],
  ['in an item', 1, { top: sequence({ agent: 'asker', forEach: '[1, 2, 3]', concurrency: 1 }), asker }],
  [
    'in a before step',
    0,
    { top: { tools: { ask: { ...ask, inputs: { summary: '"Stuck"' } } }, before: [{ tool: 'ask' }] } },
  ],
])('ends the whole run %s, with no further model call', async (_, modelCalls, agents) => {
  const { say, requests } = talkTo(agents)
  const run = await say('Help')
  expect(run).toMatchObject({ status: 'completed', output: NOTICE_TEXTS.asked(), escalation: { summary: 'Stuck' } })
  expect(run.spans.filter(({ status }) => status !== 'completed')).toEqual([])
  expect(requests).toHaveLength(modelCalls)
})

it('finishes the calls beside it, withdraws those that wait, and remembers the turn', async () => {
  const { say, requests } = talkTo({ top: { memory: {}, tools: { gated: { ...sum, approval: true }, ask, sum } } })
  expect(await say('Help')).toMatchObject({ status: 'completed', approvals: [] })
  await say('Thanks')
  expect(requests.at(-1)?.messages.map(textOf)).toEqual([
    'Help',
    '',
    expect.stringContaining('did not run'),
    'A person has been asked for.',
    expect.stringContaining('2'),
    NOTICE_TEXTS.asked(),
    'Thanks',
  ])
})

it('tells an agent what people said, whenever that is not in its window', async () => {
  const { say, requests, leaveAside } = talkTo({ top: { memory: { turns: 1 } } })
  await leaveAside(['Ann wrote: "Refunded"'])
  for (const message of ['One', 'Two', 'Three']) await say(message)
  const places = requests.map(({ messages }) =>
    messages.flatMap((said, index) => (textOf(said).includes('Refunded') ? index : [])),
  )
  expect(places).toEqual([[0], [0], [2]])
})

it('is called by Dry run only for a message that asks for a person', async () => {
  const { say, leaveAside } = talkTo({ top: { tools: { askForPerson: ask } } }, dryRunModel.generate)
  await leaveAside(['The agent asked for a person.'])
  expect((await say('Can you help me with my order?')).escalation).toBeUndefined()
  expect((await say('I want a human')).escalation).toEqual({ summary: 'I want a human' })
})
