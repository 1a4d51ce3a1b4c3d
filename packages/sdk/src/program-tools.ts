import { changesBetween, failureOf, MAX_ERROR_CHARS, untilAborted } from '@baton/adapters'
import type { Outcome, ToolStep, Tools } from '@baton/engine'
import { BatonError, copyJson, shorten } from '@baton/spec'
import { asJson, forCode } from './as-json.ts'
import { toolFiles } from './files.ts'
import type { Program, ToolCode } from './program.ts'
import { applySchema } from './read-type.ts'
import type { FunctionTool } from './types.ts'

type Values = Record<string, unknown>

/** Runs a user's code. One that ignores the signal is left behind, and what it throws is the call's failure. */
async function attempt({ signal }: ToolStep, work: () => Promise<Outcome>): Promise<Outcome> {
  try {
    return await untilAborted(work(), signal)
  } catch (error) {
    signal.throwIfAborted()
    const { code, message } = failureOf(error)
    return { status: 'failed', error: { code, message: shorten(message, MAX_ERROR_CHARS) } }
  }
}

function callFunction(execute: FunctionTool['execute'], { parameters }: ToolCode, args: Values, step: ToolStep) {
  const { signal } = step
  return step.effect(({ idempotencyKey }) =>
    attempt(step, async () => {
      // Copies, since the originals are in the log.
      const before = copyJson(step.context)
      const parsed = await applySchema(parameters, forCode(args))
      if ('fault' in parsed) {
        throw new BatonError('invalid-arguments', `The arguments are wrong, so the tool did not run: ${parsed.fault}.`)
      }
      signal.throwIfAborted()
      const context = forCode(before)
      const output = asJson(
        await execute(parsed.value, { signal, context, idempotencyKey, files: toolFiles(step.files) }),
        'The tool ran, but its result',
      )
      const changes = changesBetween(before, asJson(context, 'The tool ran, but the context'))
      return { status: 'completed', output, writes: { context: changes } }
    }),
  )
}

/** The engine's port for a program: its functions run here, and every other tool in `toolbox`. */
export function programTools({ tools }: Program, toolbox: Tools): Tools {
  return {
    ...toolbox,
    admit: async (tool, signal) => (tools?.get(tool)?.execute ? undefined : toolbox.admit?.(tool, signal)),
    async call(tool, args, step) {
      const code = tools?.get(tool) ?? {}
      const outcome = await (code.execute
        ? callFunction(code.execute, code, args, step)
        : toolbox.call(tool, args, step))
      if (!code.resultType || outcome.status !== 'completed' || outcome.isQuestion || outcome.writes?.handoff)
        return outcome
      return attempt(step, async () => {
        const checked = await applySchema(code.resultType, forCode(outcome.output))
        if ('value' in checked) return outcome
        throw new BatonError('wrong-type', `The tool ran, but its result does not fit its type: ${checked.fault}.`)
      })
    },
  }
}
