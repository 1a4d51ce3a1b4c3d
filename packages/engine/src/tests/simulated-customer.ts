import { FORMAT, MAX_CUSTOMER_TURNS, type ModelSettings, type Project, shorten, type TestCase } from '@baton/spec'
import type { InMemoryConversation } from '../in-memory-conversation.ts'
import type { ResolveModel } from '../ports.ts'
import { withoutTools } from '../without-tools.ts'

const DONE = '[DONE]'
const ANY_DONE = /\**\[\s*done\s*\]\**/gi
const MAX_HEARD_CHARS = 8_000

const INSTRUCTIONS = `You play a customer who chats with a company's assistant. Each message that you get is from the assistant.
You write the customer's next message, and nothing else.

Who you are: {{ vars.persona }}

What you want: {{ vars.goal }}

Write as that person would, in a sentence or two. Give details only when you are asked for them. You know only what is
written above: make up no number, name or fact, and say so if you do not know something. Never offer help, since you are
not the assistant. Once you have what you want, or it is clear that you will not get it, write only ${DONE}`

const customerOf = ({ persona, goal = '' }: TestCase, model: ModelSettings | undefined): Project => ({
  format: FORMAT,
  name: 'customer',
  variables: {
    persona: { type: 'string', default: persona?.trim() || 'An ordinary customer.' },
    goal: { type: 'string', default: goal },
  },
  agents: {
    customer: { role: 'Simulated Customer', instructions: INSTRUCTIONS, memory: { turns: MAX_CUSTOMER_TURNS }, model },
  },
})

export interface Exchange {
  message: string
  reply: string
}

const heard = (text: string) => shorten(text, MAX_HEARD_CHARS)

function opening(fixed: Exchange[]): string {
  if (fixed.length === 0) return '(The chat is open. Write your first message.)'
  const lines = fixed.flatMap(({ message, reply }) => [`You: ${heard(message)}`, `Assistant: ${heard(reply)}`])
  return `(The chat so far:)\n${lines.join('\n')}`
}

export type CustomersMove =
  /** `message` is empty if they leave without another word. */
  { message: string; isLast: boolean; model?: string } | { fault: string } | { simulated: true }

/** A model that plays a test's customer. Like a real one, it reads the replies, and sees nothing of the calls or of what is expected. */
export class SimulatedCustomer {
  private readonly conversation: InMemoryConversation
  private hasBegun = false

  constructor(test: TestCase, model: ModelSettings | undefined, resolveModel: ResolveModel) {
    this.conversation = withoutTools(customerOf(test, model), resolveModel)
  }

  async next(soFar: Exchange[], signal: AbortSignal): Promise<CustomersMove> {
    const prompt = this.hasBegun ? heard(soFar.at(-1)?.reply ?? '') : opening(soFar)
    this.hasBegun = true
    const run = await this.conversation.createRun({ agent: 'customer', message: prompt })
    const { output, error, simulated } = await run.advance(signal)
    signal.throwIfAborted()
    if (simulated) return { simulated }
    if (error) return { fault: error.message }
    // "Yes, go ahead. [DONE]" is still a message that the assistant must get.
    const message = String(output).replace(ANY_DONE, '')
    const model = [...run.state.spans.values()].findLast(({ kind }) => kind === 'model')?.name
    return { message: message.trim(), isLast: message !== output, model }
  }
}
