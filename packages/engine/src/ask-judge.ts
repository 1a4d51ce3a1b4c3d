import { createHash, randomBytes } from 'node:crypto'
import { FORMAT, type ModelSettings, type PaidResponse, type Project, paidResponses } from '@baton/spec'
import type { ResolveModel } from './ports.ts'
import { withoutTools } from './without-tools.ts'

interface Question {
  role: string
  /** They name the criterion as `{{ vars.criterion }}`. */
  instructions: string
  criterion: string
  /** What is judged. */
  record: string
  model?: ModelSettings
  /** The same question then makes the same request, so that a comparison can reuse its answer. */
  isRepeatable?: boolean
}

export type Verdict = { paid: PaidResponse[] } & (
  | { verdict: 'pass' | 'fail'; reason: string }
  | { verdict: 'simulated' }
  | { verdict: 'none'; reason: string }
)

function judgeOf({ role, instructions, criterion, record, model, isRepeatable }: Question): Project {
  // Made after the record was written, so that a verdict in the record does not fit the type if the judge quotes it.
  const bytes = isRepeatable ? createHash('sha256').update(record).digest() : randomBytes(3)
  const stamp = `s${bytes.toString('hex', 0, 3)}`
  const properties = {
    stamp: { type: 'string', enum: [stamp] },
    reason: { type: 'string' },
    verdict: { type: 'string', enum: ['pass', 'fail'] },
  }
  const responseType = { type: 'object', properties, required: Object.keys(properties) }
  return {
    format: FORMAT,
    name: 'judge',
    variables: { criterion: { type: 'string', default: criterion } },
    agents: { judge: { role, instructions, responseType, model } },
  }
}

/** The judge is an agent, which gives it the engine's retries, time limit and repair of a malformed answer. */
export async function askJudge(question: Question, resolveModel: ResolveModel, signal: AbortSignal): Promise<Verdict> {
  const conversation = withoutTools(judgeOf(question), resolveModel)
  const run = await conversation.createRun({ agent: 'judge', message: question.record })
  const { output, error, simulated } = await run.advance(signal)
  signal.throwIfAborted()
  const paid = [...paidResponses(run.events).values()].flat()
  if (simulated) return { verdict: 'simulated', paid }
  if (error) return { verdict: 'none', reason: error.message, paid }
  const { reason, verdict } = output as { reason: string; verdict: 'pass' | 'fail' }
  return { verdict, reason, paid }
}
