import { leavesOf } from '../json/json.ts'
import { countFailedItems, failedItemsOf } from '../run/items.ts'
import type { RunState, ToolSpan } from '../run/run-state.ts'
import { valueAsText } from '../run/transcript.ts'
import type { Expectations } from './test-case.ts'
import type { Check } from './test-result.ts'

/**
 * A run's calls at any depth, whatever came of them. What the engine refused to take up is no call: a tool that was
 * not on offer, or arguments that did not fit it.
 */
export const callsOf = (state: RunState): ToolSpan[] =>
  [...state.spans.values()].flatMap((span) => (span.kind === 'tool' && span.toolKind ? span : []))

const comparable = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim()

/** What a reply says. A typed one is searched as JSON, and in its texts as they read without JSON's escapes. */
function textsOf(output: unknown): string[] {
  const inner = typeof output === 'string' ? [] : leavesOf(output).filter((leaf) => typeof leaf === 'string')
  return [valueAsText(output) ?? '', ...inner].map(comparable)
}

const outcomeOf = (holds: boolean) => (holds ? 'passed' : 'failed')

function whyNotCalled(state: RunState, tool: string, calls: ToolSpan[]): Pick<Check, 'actual' | 'spanId'> {
  const spans = [...state.spans.values()]
  const refused = spans.find(({ kind, name }) => kind === 'tool' && name === tool)
  if (refused) return { actual: `The model tried, but was refused: ${refused.error?.message}`, spanId: refused.id }
  const names = [...new Set(calls.map(({ name }) => name))]
  const seen = names.length > 0 ? `The calls were: ${names.join(', ')}.` : 'No tool was called.'
  const modelCalls = spans.filter((span) => span.kind === 'model')
  const offering = modelCalls.find(({ tools }) => tools.some(({ name }) => name === tool))
  if (offering) return { actual: `${seen} ${tool} was on offer.`, spanId: offering.id }
  for (const { id, withheld } of modelCalls) {
    const reason = withheld?.find(({ name }) => name === tool)?.reason
    if (reason) return { actual: `${seen} ${tool} was withheld. ${reason}`, spanId: id }
  }
  return { actual: `${seen} No agent that ran was offered ${tool}.` }
}

/** Case does not matter. */
function fitsPattern(name: string, pattern: string): boolean {
  const text = comparable(name)
  const [first = '', ...rest] = comparable(pattern).split('*')
  const last = rest.pop()
  if (last === undefined) return text === first
  let end = first.length
  for (const piece of rest) {
    const at = text.indexOf(piece, end)
    if (at < 0) return false
    end = at + piece.length
  }
  return text.startsWith(first) && text.slice(end).endsWith(last)
}

function checkFile(state: RunState, pattern: string): Check {
  const file = state.made.find(({ name }) => fitsPattern(name, pattern))
  const names = state.made.map(({ name }) => name)
  const seen = names.length > 0 ? `The files were: ${names.join(', ')}.` : 'No file was made.'
  const maker = file && callsOf(state).findLast(({ files }) => files?.some(({ name }) => name === file.name))
  return {
    kind: 'files',
    outcome: outcomeOf(file !== undefined),
    expected: `a file named ${pattern}`,
    actual: file ? `${maker?.name} made ${file.name}.` : seen,
    spanId: maker?.id,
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

/** Holds a completed run against all of a turn's expectations but `judge`, which takes a model. */
export function checkTurn(state: RunState, expect: Expectations = {}): Check[] {
  const calls = callsOf(state)
  const texts = textsOf(state.output)
  const callCheck =
    (kind: 'calls' | 'neverCalls') =>
    (tool: string): Check => {
      const call = calls.find(({ name }) => name === tool)
      const found = call && {
        actual: `${state.spans.get(call.parentId ?? '')?.name} called it.${call.error ? ` ${call.error.message}` : ''}`,
        spanId: call.id,
      }
      return {
        kind,
        outcome: outcomeOf((kind === 'calls') === (call !== undefined)),
        expected: `${kind === 'calls' ? 'a call' : 'no call'} of ${tool}`,
        ...(found ?? whyNotCalled(state, tool, calls)),
      }
    }
  const textCheck =
    (kind: 'contains' | 'neverContains') =>
    (phrase: string): Check => {
      const isThere = texts.some((text) => text.includes(comparable(phrase)))
      return {
        kind,
        outcome: outcomeOf((kind === 'contains') === isThere),
        expected: `a reply ${kind === 'contains' ? 'with' : 'without'} "${phrase}"`,
        actual: isThere ? 'The reply has these words.' : 'The reply does not have these words.',
      }
    }
  return [
    ...itemChecks(state),
    ...(expect.calls ?? []).map(callCheck('calls')),
    ...(expect.neverCalls ?? []).map(callCheck('neverCalls')),
    ...(expect.contains ?? []).map(textCheck('contains')),
    ...(expect.neverContains ?? []).map(textCheck('neverContains')),
    ...(expect.files ?? []).map((pattern) => checkFile(state, pattern)),
  ]
}
