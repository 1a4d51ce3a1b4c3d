import { type Check, ellipsize, type Project, type RunState } from '@baton/spec'
import { digestRun } from '@baton/spec/building'
import { findSuspects } from './find-suspects.ts'
import type { CaseEvidence } from './search-state.ts'

// Three cases, a text and its rewrite must fit a context of 4,000 tokens.
const MAX_STEPS = 6
const MAX_FAULTS = 4
const STEP_CHARS = 140
const TEXT_CHARS = 260

const brief = (text: string | undefined, chars: number) => ellipsize((text ?? '').replace(/\s+/g, ' ').trim(), chars)

type Step = { step: string } & Partial<
  Record<'agent' | 'task' | 'answer' | 'tool' | 'arguments' | 'result' | 'error', string>
>

function describeStep({ agent, task, answer, tool, arguments: args, result, error }: Step): CaseEvidence['steps'] {
  const name = agent ?? tool
  const texts = {
    [`${name} got the task`]: task,
    [`${name} answered`]: answer,
    [`${name} was called with`]: args,
    [`${name} returned`]: result,
    [`${name} failed`]: error,
  }
  return Object.entries(texts).flatMap(([what, text]) => (name && text ? { what, text: brief(text, STEP_CHARS) } : []))
}

/** What the last of a conversation's runs shows of the checks that failed, short enough for a small model. Credentials are hidden. */
export function readTrace(project: Project, states: RunState[], failed: Check[]): CaseEvidence | undefined {
  const state = states.at(-1)
  if (!state) return undefined
  const earlier = brief(
    states
      .slice(0, -1)
      .map((run) => digestRun(run).message)
      .join(' / '),
    TEXT_CHARS,
  )
  const { message, reply, error, steps } = digestRun(state)
  const { suspects, notes } = findSuspects(project, state, failed)
  const faults = [...failed.map(({ expected, actual }) => `Expected ${expected}. ${actual}`), ...notes]
  return {
    earlier,
    message: brief(message, TEXT_CHARS),
    steps: steps.flatMap(describeStep).slice(0, MAX_STEPS),
    reply: brief(reply ?? error, TEXT_CHARS),
    faults: faults.slice(0, MAX_FAULTS).map((fault) => brief(fault, TEXT_CHARS)),
    suspects,
  }
}
