import type { Script, ScriptedReply, ScriptedRequest } from '@baton/adapters/testing'

/** A reply that calls these tools, each with its task. */
export const delegate = (...calls: [tool: string, task: string][]): ScriptedReply => ({
  toolCalls: calls.map(([name, task]) => ({ name, arguments: { task } })),
})

/** The results of the latest tool calls, in the order in which the model got them. */
export function toolResults({ body: { messages } }: ScriptedRequest): string[] {
  return messages.slice(messages.findLastIndex(({ role }) => role !== 'tool') + 1).map(({ content }) => content ?? '')
}

/** An agent that makes these calls, and then answers with their results. */
export const delegating = (...calls: [tool: string, task: string][]): Script =>
  callingOnce(...calls.map(([name, task]): [string, object] => [name, { task }]))

/** Gives each agent, by its role, a script or a fixed answer. */
export const byRole =
  (scripts: Record<string, Script | string>): Script =>
  (request) => {
    const role = /^Your role: (.*)/.exec(request.system)?.[1] ?? ''
    const script = scripts[role]
    if (script === undefined) throw new Error(`No script for the role "${role}".`)
    return typeof script === 'string' ? script : script(request)
  }

export const ORCHESTRATOR = 'Customer Support Orchestrator'
export const RETURNS = 'Returns Policy Specialist'
export const SHIPPING = 'Shipping Information Specialist'
export const RETURNS_TASK = 'Can order 20817 be returned? The boots are too small.'
const SHIPPING_TASK = 'How long does a replacement for order 20817 take to arrive?'

/** The support desk asking both specialists at once: four model calls. */
export const supportDesk = (overrides: Record<string, Script | string> = {}): Script =>
  byRole({
    [ORCHESTRATOR]: delegating(['returnsPolicyAgentTool', RETURNS_TASK], ['shippingInfoAgentTool', SHIPPING_TASK]),
    [RETURNS]: '{"eligible":true,"reason":"Wrong sizes are replaced free."}',
    [SHIPPING]: '3-5 business days.',
    ...overrides,
  })

/** The engineering team asking its SQL expert, which needs approval, two levels down. */
export const engineering = (overrides: Record<string, Script | string> = {}): Script =>
  byRole({
    'Technical Director': delegating(['engineeringLeadTool', 'Speed up the orders report.']),
    'Engineering Lead': delegating(['sqlExpertTool', 'Tune the query.'], ['pythonExpertTool', 'Review the script.']),
    'SQL Expert': '{"sql":"SELECT 1","risk":"low"}',
    'Python Expert': 'The script is fine.',
    ...overrides,
  })

export const calling = (...calls: [name: string, args?: object][]): ScriptedReply => ({
  toolCalls: calls.map(([name, args = {}]) => ({ name, arguments: args })),
})

/** An agent that makes these calls at its first iteration, and then answers with their results. */
export const callingOnce =
  (...calls: Parameters<typeof calling>): Script =>
  (request) =>
    request.lastMessage.role === 'tool' ? toolResults(request).join(' | ') : calling(...calls)

/** The billing desk, with models that decide from what they are sent, and consult billing whether it is on offer or not. */
export const billing = (): Script =>
  byRole({
    Router: () => calling(['toGeneralSupport']),
    'Billing Specialist': ({ system }) => `INTERNAL: ${system.split('\n').at(-1)}`,
    'Account Support': ({ system, body: { messages } }) => {
      const turn = messages.slice(messages.findLastIndex(({ role }) => role === 'user'))
      const [message, last] = [turn[0]?.content ?? '', turn.at(-1)?.content ?? '']
      const customerId = /CUST-\d+/.exec(message)?.[0]
      const issue = message.includes('charged') ? 'A double charge' : undefined
      if (!customerId && !issue) return 'We are open from nine to five.'
      if (last.startsWith('The conversation')) return calling(['saveIssueDetails', { customerId, issue }])
      if (last.startsWith('Saved')) return delegate(['consultBilling', 'Look into it.'])
      return /Findings: (.*)/.exec(system)?.[1] ?? 'What is your customer ID?'
    },
  })

/** A promise that a test settles by hand, to hold a model call or to learn of one. */
export function gate<T = void>(): { opened: Promise<T>; open(value: T): void } {
  let open!: (value: T) => void
  const opened = new Promise<T>((resolve) => {
    open = resolve
  })
  return { opened, open }
}

/** A model that never answers. */
export const hang: Script = ({ aborted }) => aborted.then(() => '')
