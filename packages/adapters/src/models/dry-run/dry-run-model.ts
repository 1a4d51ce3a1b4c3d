import type { Model } from '@baton/engine'
import { type AssistantMessage, DRY_RUN_PROVIDER, type ModelRequest } from '@baton/spec'
import { makeUpValue } from './make-up-value.ts'
import { pickTools } from './pick-tools.ts'
import { callsIn, reportNoCall, reportResults } from './report.ts'

const MADE_UP_TEXT = 'A simulated value from Dry run'

function reply({ messages, tools, answerType }: ModelRequest): Pick<AssistantMessage, 'text' | 'toolCalls'> {
  const start = messages.findLastIndex(({ role }) => role === 'user')
  const message = messages[start]?.text ?? ''
  const steps = messages.slice(start + 1)
  // A guard or a hand-off can bring new tools. None is called twice for one message, so no loop is endless.
  const called = new Set(callsIn(steps).map(({ name }) => name))
  const picked = pickTools(message, tools).filter(({ name }) => !called.has(name))

  if (picked.length > 0) {
    const toolCalls = picked.map((tool, position) => ({
      id: `call_${messages.length}_${position + 1}`,
      name: tool.name,
      arguments: JSON.stringify(makeUpValue(tool.parameters, message)),
    }))
    return { text: '', toolCalls }
  }
  if (answerType) return { text: JSON.stringify(makeUpValue(answerType, MADE_UP_TEXT)) }
  return { text: steps.length > 0 ? reportResults(steps, tools) : reportNoCall(message, tools) }
}

/** A stand-in for trying a project's wiring without a key. The same request always gets the same response. */
export const dryRunModel: Model = {
  provider: DRY_RUN_PROVIDER,
  name: 'Dry run',
  simulated: true,
  async generate(request, { signal, onText }) {
    signal.throwIfAborted()
    const message = reply(request)
    for (const line of message.text.split(/(?<=\n)/)) if (line) onText(line)
    return {
      message: { role: 'assistant', provider: DRY_RUN_PROVIDER, ...message },
      finishReason: 'stop',
      usage: { inputTokens: 0, outputTokens: 0 },
    }
  },
}
