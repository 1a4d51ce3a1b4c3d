import { attachFiles, untilAborted } from '@baton/adapters'
import type { InMemoryConversation, InMemoryRun, Surroundings } from '@baton/engine'
import {
  assertMessage,
  BatonError,
  fillValues,
  hasEnded,
  type NewEvent,
  type RunState,
  type TextDelta,
} from '@baton/spec'
import { Approver } from './approver.ts'
import { asJson } from './as-json.ts'
import { readAttachments } from './files.ts'
import { modelsFor } from './models-for.ts'
import { nameInCode, type Program } from './program.ts'
import { programTools } from './program-tools.ts'
import { settleRun } from './settle-run.ts'
import type { Run, RunOptions } from './types.ts'
import { valuesFor } from './values-for.ts'
import { withToolbox } from './with-toolbox.ts'

export interface RunRequest {
  message: string
  options: RunOptions
  /** Cancels the run, as the options' signal does. */
  stop?: AbortController
  onEvent?(event: NewEvent | TextDelta, state: RunState): void
}

/** Goes on until the run ends, or waits for an approval that nobody can be asked for. */
async function complete(run: InMemoryRun, approver: Approver | undefined, signal: AbortSignal) {
  for (;;) {
    const decided = approver?.decided()
    const result = await run.advance(signal)
    if (!decided || hasEnded(result.status)) return result
    // After an abort, the next `advance` cancels the run.
    await untilAborted(decided, signal).catch(() => {})
  }
}

/** One run of a program in a conversation, from the checks of its input to its typed output. */
export async function runProgram(
  program: Program,
  conversation: InMemoryConversation,
  request: RunRequest,
): Promise<Run> {
  const { message, options, onEvent, stop = new AbortController() } = request
  const { agent, knowledge } = program
  const project = fillValues(program.project, valuesFor(options))
  const { signal, onApproval, draft = false } = options
  if (typeof message !== 'string') {
    throw new BatonError('invalid-message', "The message must be text. Write run('Hello'), with any options after it.")
  }
  const context = options.context && asJson(options.context, 'The context')
  const variables = options.variables && asJson(options.variables, 'The variables')
  const given = readAttachments(options.attachments)
  assertMessage(message, context, given)
  const resolveModel = modelsFor(program, options)
  const { files } = conversation
  const attachments = given.length > 0 ? await attachFiles(given, files) : undefined

  return withToolbox(options, async (toolbox) => {
    const surroundings: Surroundings = {
      project,
      resolveModel,
      tools: programTools(program, toolbox.toolsFor({ project, draft, knowledge })),
      onDelta: (delta) => onEvent?.(delta, run.state),
      onEvent(event) {
        onEvent?.(event, run.state)
        approver?.hear(event)
      },
    }
    const run = await conversation.createRun({ agent, message, attachments, context, variables }, surroundings)
    for (const event of run.events) onEvent?.(event, run.state)

    let fault: { error: unknown } | undefined
    const onFault = (error: unknown) => {
      fault ??= { error }
      stop.abort(error)
    }
    const approver =
      onApproval && new Approver({ run, files, onApproval, onFault, nameOf: (name) => nameInCode(program, name) })
    const cancel = () => stop.abort(signal?.reason)
    if (signal?.aborted) cancel()
    signal?.addEventListener('abort', cancel)
    try {
      const result = await complete(run, approver, stop.signal)
      if (fault) throw fault.error
      return await settleRun(program, { result, state: run.state, memory: conversation, cancelledBy: signal?.reason })
    } finally {
      signal?.removeEventListener('abort', cancel)
      approver?.close()
    }
  })
}
