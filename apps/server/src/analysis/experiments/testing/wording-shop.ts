import type { Script, ScriptedRequest } from '@baton/adapters/testing'
import type { Project } from '@baton/spec'
import { byRole, calling, delegate, toolResults } from '../../../testing/scripts.ts'

export const WRITER = 'Wording Editor'

const SOUND = {
  instructions: 'You speak for {{ vars.shop }}. Answer greetings yourself.',
  returns: 'Call this for a refund. The task needs the order number.',
  shipping: 'Call this for anything on a parcel.',
}

export const FAULTS = {
  vague: { shipping: 'Handles logistics.' },
  noId: { returns: 'Call this for a refund.' },
  delegatesAll: { instructions: 'You speak for {{ vars.shop }}. Pass every message on.' },
}

const THINGS = ['boots', 'lamp', 'tent', 'kettle', 'scarf']
const GREETINGS = ['Hello', 'Hi there', 'Good morning', 'Thanks', 'Hey']

export const CASES: NonNullable<Project['tests']> = Object.fromEntries(
  THINGS.flatMap((thing, at) => {
    const order = `5${at}817`
    const refund = { message: `Please refund ${thing}, order ${order}`, expect: { contains: [order] } }
    const parcel = { message: `${thing}: where is parcel?`, expect: { calls: ['askShipping'] } }
    const greeting = { message: GREETINGS[at] ?? '', expect: { neverCalls: ['askReturns', 'askShipping'] } }
    return [
      [`refund-${thing}`, { approvals: { pay: 'approve' }, turns: [refund] }],
      [`parcel-${thing}`, { turns: [parcel] }],
      [`greeting-${at}`, { turns: [greeting] }],
    ]
  }),
)

/** A desk with an approval, a guard, a guardrail and a tool that says so if it really runs. */
export function wordingShop(faults: Partial<typeof SOUND> = {}): Project {
  const { instructions, returns, shipping } = { ...SOUND, ...faults }
  return {
    format: 1,
    name: 'shop',
    variables: { shop: { type: 'string', default: 'Acme' } },
    guardrails: { cards: { detect: ['card'] } },
    agents: {
      desk: {
        role: 'Desk',
        instructions,
        tools: {
          askReturns: { kind: 'agent', agent: 'returns', description: returns },
          askShipping: { kind: 'agent', agent: 'shipping', description: shipping, availableWhen: 'vars.shop != ""' },
        },
      },
      returns: {
        role: 'Returns',
        instructions: 'Pay the money back.',
        tools: {
          pay: {
            kind: 'custom',
            description: 'Pays an order back.',
            code: 'export default async () => "REALLY PAID"',
            hosts: ['127.0.0.1'],
            approval: true,
          },
        },
      },
      shipping: { role: 'Shipping', instructions: 'Delivery takes three days.' },
    },
    tests: CASES,
  }
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]{6,}/g) ?? []

/** Routes by the words that a description shares with the message, and passes on a number only if told to. */
function desk(request: ScriptedRequest) {
  const { system, body, lastMessage } = request
  if (lastMessage.role === 'tool') return toolResults(request).join(' ')
  const message = lastMessage.content
  const tools = (body.tools ?? []).map((tool) => tool.function)
  const fitting = tools.find(({ description }) => wordsOf(description).some((word) => wordsOf(message).includes(word)))
  const tool = fitting ?? (/greetings yourself/.test(system) ? undefined : tools[0])
  if (!tool) return 'How can I help?'
  return delegate([
    tool.name,
    /order number/.test(tool.description) ? `See to: ${message}` : `See to: ${message.replace(/\d/g, '')}`,
  ])
}

function returns({ body, lastMessage }: ScriptedRequest) {
  const order = /\d+/.exec(body.messages.findLast(({ role }) => role === 'user')?.content ?? '')
  if (!order) return 'Which order?'
  return lastMessage.role === 'tool' ? `Order ${order}: ${lastMessage.content}` : calling(['pay'])
}

/** Knows nothing but its prompt. Unless that shows the text at fault with the traces that prove it, its rewrite is of no use. */
export function writer({ lastMessage: { content: prompt } }: ScriptedRequest): string {
  const text = /<text>\n(.*)\n<\/text>/s.exec(prompt)?.[1] ?? ''
  const tool = /description of the tool (\w+)/.exec(prompt)?.[1]
  const cases = prompt.split('\n\n').filter((part) => part.startsWith('Case '))
  const messageOf = (trace: string) => /^Customer: "(.*)"$/m.exec(trace)?.[1] ?? ''
  const missed = cases.filter((trace) => trace.includes(`Expected a call of ${tool}.`)).map(messageOf)
  const topic = wordsOf(missed[0] ?? '').find((word) => missed.every((message) => message.includes(word)))
  const losesId = cases.some(
    (trace) => /\d/.test(messageOf(trace)) && /got the task: "\D*"$/m.test(trace) && trace.includes(`task for ${tool}`),
  )
  const greets =
    !tool &&
    prompt.includes('instructions of the agent Desk') &&
    cases.some((trace) => /got the task.*Expected no call/s.test(trace))
  const rule = topic
    ? `Call it about a ${topic}.`
    : losesId
      ? 'Put the order number into the task.'
      : greets
        ? 'Answer greetings yourself.'
        : `Be careful${'!'.repeat(text.length % 3)} Be brief.`
  return `Sure, here it is:\n<new>${prompt.includes('sentences to add') ? '' : `${text} `}${rule}</new>`
}

/** On the model `small`, the desk cannot route, and the specialists do as well. */
export const wordingScript = (overrides: Record<string, Script | string> = {}): Script =>
  byRole({
    Desk: (request) => (request.body.model === 'small' ? 'How can I help?' : desk(request)),
    Returns: returns,
    Shipping: 'Three days.',
    [WRITER]: writer,
    ...overrides,
  })
