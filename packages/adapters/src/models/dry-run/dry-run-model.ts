import type { Model } from '@baton/engine'
import {
  type AssistantPart,
  DRY_RUN_PROVIDER,
  filesOf,
  isRecord,
  LIMITS,
  type ModelRequest,
  noUsage,
  READ_FILE_TOOL,
  type RunFile,
  type ToolOffer,
  textOf,
  textParts,
  toolCallsOf,
  withoutAside,
  writeJson,
} from '@baton/spec'
import { makeUpValue } from './make-up-value.ts'
import { pickTools } from './pick-tools.ts'
import { reportFiles, reportNoCall, reportResults } from './report.ts'

const MADE_UP_TEXT = 'A simulated value from Dry run'

/** A delegation gets the agent's latest files. */
function argumentsFor({ parameters }: ToolOffer, message: string, held: RunFile[]): unknown {
  const made = makeUpValue(parameters, message)
  if (!isRecord(made) || !('task' in made && Array.isArray(made.files)) || held.length === 0) return made
  return { ...made, files: [...new Set(held.map(({ name }) => name))].slice(-LIMITS.attachments) }
}

function reply({ messages, tools: offered, answerType, toolChoice }: ModelRequest): AssistantPart[] {
  const tools = offered.filter(({ name }) => name !== READ_FILE_TOOL)
  const start = messages.findLastIndex(({ role }) => role === 'user')
  const message = withoutAside(textOf(messages[start]))
  const steps = messages.slice(start + 1)
  // A guard or a hand-off can bring new tools. None is called twice for one message, so no loop is endless.
  const called = new Set(steps.flatMap(toolCallsOf).map(({ name }) => name))
  const picked = pickTools(message, tools).filter(({ name }) => !called.has(name))
  if (toolChoice && picked.length === 0) picked.push(...tools.slice(0, 1))

  if (picked.length > 0) {
    return picked.map((tool, position) => ({
      type: 'call',
      id: `call_${messages.length}_${position + 1}`,
      name: tool.name,
      arguments: writeJson(argumentsFor(tool, message, messages.flatMap(filesOf))),
    }))
  }
  if (answerType) return textParts(writeJson(makeUpValue(answerType, MADE_UP_TEXT)))
  const report = steps.length > 0 ? reportResults(steps, tools) : reportNoCall(message, tools)
  return textParts(report + reportFiles(filesOf(messages[start])))
}

/** A stand-in for trying a project's wiring without a key. The same request always gets the same response. */
export const dryRunModel: Model = {
  provider: DRY_RUN_PROVIDER,
  name: 'Dry run',
  simulated: true,
  async generate(request, { signal, onText }) {
    signal.throwIfAborted()
    const message = { role: 'assistant', provider: DRY_RUN_PROVIDER, parts: reply(request) } as const
    for (const line of textOf(message).split(/(?<=\n)/)) if (line) onText(line)
    return { message, finishReason: 'stop', usage: noUsage() }
  },
}
