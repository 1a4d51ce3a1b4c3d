import { leavesOf, writeJson } from '../json/json.ts'
import { isRecord } from '../own.ts'
import { countFailedItems, failedItemsOf } from '../run/items.ts'
import type { RunState, ToolSpan } from '../run/run-state.ts'
import { shorten } from '../run/shorten.ts'
import { valueAsText } from '../run/transcript.ts'
import { BY_NAME, type Naming } from './check-names.ts'
import { comparable, fitsExpected, fitsPattern } from './fits-expected.ts'
import type { Expectations, ExpectedCall } from './test-case.ts'
import type { Check } from './test-result.ts'

const MAX_SHOWN_CHARS = 500
const MAX_SHOWN_CALLS = 3

/**
 * A run's calls at any depth, whatever came of them. What the engine refused to take up is no call: a tool that was
 * not on offer, or arguments that did not fit it.
 */
export const callsOf = (state: RunState): ToolSpan[] =>
  [...state.spans.values()].flatMap((span) => (span.kind === 'tool' && span.toolKind ? span : []))

/** What a reply says. A typed one is searched as JSON, and in its texts as they read without JSON's escapes. */
function textsOf(output: unknown): string[] {
  const inner = typeof output === 'string' ? [] : leavesOf(output).filter((leaf) => typeof leaf === 'string')
  return [valueAsText(output) ?? '', ...inner].map(comparable)
}

const outcomeOf = (holds: boolean) => (holds ? 'passed' : 'failed')

/** A step, and the run that has it. */
type Sighting = Pick<Check, 'actual' | 'spanId' | 'runId'>

export interface CheckedRun {
  state: RunState
  runId?: string
}

const spansOf = (runs: CheckedRun[]) =>
  runs.flatMap(({ state, runId }) => [...state.spans.values()].map((span) => ({ span, runId })))

const allCalls = (runs: CheckedRun[]) =>
  runs.flatMap(({ state, runId }) =>
    callsOf(state).map((call) => ({ call, runId, caller: state.spans.get(call.parentId ?? '')?.name })),
  )

type Call = ReturnType<typeof allCalls>[number]

function whyNotCalled(runs: CheckedRun[], tool: string, naming: Naming): Sighting {
  const spans = spansOf(runs)
  const refused = spans.find(({ span }) => span.kind === 'tool' && span.name === tool)
  if (refused) {
    const { span, runId } = refused
    return { actual: `The model tried, but was refused: ${span.error?.message}`, spanId: span.id, runId }
  }
  const names = [...new Set(allCalls(runs).map(({ call }) => naming.tool(call.name)))]
  const named = naming.tool(tool)
  const seen = names.length > 0 ? `The calls were: ${names.join(', ')}.` : 'No tool was called.'
  const offering = spans.find(({ span }) => span.kind === 'model' && span.tools.some(({ name }) => name === tool))
  if (offering) return { actual: `${seen} ${named} was on offer.`, spanId: offering.span.id, runId: offering.runId }
  for (const { span, runId } of spans) {
    const reason = span.kind === 'model' && span.withheld?.find(({ name }) => name === tool)?.reason
    if (reason) return { actual: `${seen} ${named} was withheld. ${reason}`, spanId: span.id, runId }
  }
  return { actual: `${seen} No agent that ran was offered ${named}.` }
}

const sightingOf = ({ call, runId, caller = '' }: Call, naming: Naming, how = ''): Sighting => ({
  actual: `${naming.agent(caller)} called it${how}.${call.error ? ` ${call.error.message}` : ''}`,
  spanId: call.id,
  runId,
})

const argumentsOf = ({ call }: Call) => ({ ...(isRecord(call.arguments) && call.arguments), ...call.inputs })

const shown = (value: unknown) => shorten(writeJson(value), MAX_SHOWN_CHARS)

function checkCall(runs: CheckedRun[], wanted: ExpectedCall, naming: Naming): Check {
  const { tool, arguments: args = {}, once } = typeof wanted === 'string' ? { tool: wanted } : wanted
  const expected = `${once ? 'one' : 'a'} call of ${naming.tool(tool)}${Object.keys(args).length > 0 ? ` with ${shown(args)}` : ''}`
  const calls = allCalls(runs).filter(({ call }) => call.name === tool)
  const fitting = calls.find((call) => fitsExpected(argumentsOf(call), args))
  const last = calls.at(-1)
  const failure = (sighting: Sighting): Check => ({ kind: 'calls', outcome: 'failed', expected, ...sighting })
  if (!last) return failure(whyNotCalled(runs, tool, naming))
  const all = calls
    .slice(-MAX_SHOWN_CALLS)
    .map((call) => shown(argumentsOf(call)))
    .join(', and with ')
  if (!fitting) return failure(sightingOf(last, naming, ` with ${all}`))
  if (once && calls.length > 1) return failure(sightingOf(last, naming, ` ${calls.length} times: with ${all}`))
  return { kind: 'calls', outcome: 'passed', expected, ...sightingOf(fitting, naming) }
}

function checkNoCall(runs: CheckedRun[], tool: string, naming: Naming): Check {
  const call = allCalls(runs).find(({ call }) => call.name === tool)
  const sighting = call ? sightingOf(call, naming) : whyNotCalled(runs, tool, naming)
  return { kind: 'neverCalls', outcome: outcomeOf(!call), expected: `no call of ${naming.tool(tool)}`, ...sighting }
}

function checkText(runs: CheckedRun[], kind: 'contains' | 'neverContains', phrase: string): Check {
  const run = runs.find(({ state }) => textsOf(state.output).some((text) => text.includes(comparable(phrase))))
  const [has, lacks] = runs.length > 1 ? ['A reply has', 'No reply has'] : ['The reply has', 'The reply does not have']
  return {
    kind,
    outcome: outcomeOf((kind === 'contains') === (run !== undefined)),
    expected: `${kind === 'contains' ? 'a reply with' : runs.length > 1 ? 'no reply with' : 'a reply without'} "${phrase}"`,
    actual: `${run ? has : lacks} these words.`,
    runId: run?.runId,
  }
}

function checkFile(runs: CheckedRun[], pattern: string, naming: Naming): Check {
  const names = runs.flatMap(({ state }) => state.made.map(({ name }) => name))
  const made = names.find((name) => fitsPattern(name, pattern))
  const seen = names.length > 0 ? `The files were: ${names.join(', ')}.` : 'No file was made.'
  const maker = allCalls(runs).findLast(({ call }) => call.files?.some(({ name }) => name === made))
  return {
    kind: 'files',
    outcome: outcomeOf(made !== undefined),
    expected: `a file named ${pattern}`,
    actual: made ? `${maker ? naming.tool(maker.call.name) : 'The run'} made ${made}.` : seen,
    spanId: maker?.call.id,
    runId: maker?.runId,
  }
}

/** An answer that lacks some of its items passes no test. */
function itemChecks(state: RunState): Check[] {
  const [first] = state.lists.flatMap((stage) => failedItemsOf(state, stage))
  const failed = countFailedItems(state)
  if (!first || !failed) return []
  const actual = `${failed.count} of ${failed.of} items failed. The first: ${first.error?.message}`
  return [{ kind: 'run', outcome: 'failed', expected: 'an answer for every item', actual, spanId: first.id }]
}

/** Holds completed runs, taken together, against all expectations but `judge`, which takes a model. */
export const checkRuns = (runs: CheckedRun[], expect: Expectations = {}, naming = BY_NAME): Check[] => [
  ...(expect.calls ?? []).map((call) => checkCall(runs, call, naming)),
  ...(expect.neverCalls ?? []).map((tool) => checkNoCall(runs, tool, naming)),
  ...(expect.contains ?? []).map((phrase) => checkText(runs, 'contains', phrase)),
  ...(expect.neverContains ?? []).map((phrase) => checkText(runs, 'neverContains', phrase)),
  ...(expect.files ?? []).map((pattern) => checkFile(runs, pattern, naming)),
]

export const checkTurn = (state: RunState, expect?: Expectations, naming = BY_NAME): Check[] => [
  ...itemChecks(state),
  ...checkRuns([{ state }], expect, naming),
]
