import { agentIdOf } from '../document/agent-ids.ts'
import type { Project } from '../document/project.ts'
import { behaviourOf } from '../document/resolve-agent.ts'
import { hasSideEffects } from '../fork/side-effects.ts'
import { writeJson } from '../json/json.ts'
import { own } from '../own.ts'
import type { Rating } from '../run/conversations.ts'
import type { NewEvent } from '../run/events.ts'
import { foldEvents } from '../run/fold-events.ts'
import { type RunState, standInFor, type ToolSpan } from '../run/run-state.ts'
import { ellipsize } from '../run/shorten.ts'
import { subAgentSpanId } from '../run/span-ids.ts'
import { valueAsText } from '../run/transcript.ts'
import { callsOf } from './check-turn.ts'
import type { TestCase, TestTurn } from './test-case.ts'

/** A run's log, and the document that it ran on. */
export interface RecordedRun {
  project: Project
  events: NewEvent[]
  rating?: Rating
}

/** What an agent or a variable is called now. */
const nameNow = (entries: Record<string, { id?: string }> = {}, id: string): string | undefined =>
  Object.entries(entries).find(([name, entry]) => (entry.id ?? name) === id)?.[0]

function mustBeFixed(project: Project, state: RunState, call: ToolSpan): boolean {
  if (standInFor(state, call.id, call.name) || standInFor(state, subAgentSpanId(call.id))) return true
  const caller = state.spans.get(call.parentId ?? '')?.name ?? ''
  const tool = own(behaviourOf(project, caller)?.tools, call.memberOf ?? call.name)
  return tool !== undefined && hasSideEffects(tool, project)
}

const QUOTED_REPLY_CHARS = 600

/** A comment is a complaint and not a rule, and may make no sense without the reply that it is about. */
function criterionAgainst({ output }: RunState, { comment }: Rating): string {
  const earlier = `An earlier reply was rated as bad: ${writeJson(ellipsize(valueAsText(output), QUOTED_REPLY_CHARS))}`
  return comment
    ? `The reply gives no cause for this complaint: ${writeJson(comment)}\n\n${earlier}`
    : `The reply helps with the message, and differs in substance from the one below.\n\n${earlier}`
}

function turnOf({ project, events, rating }: RecordedRun, draft: Project): TestTurn {
  const state = foldEvents(events)
  const calls = callsOf(state)
  const approvals = [...state.spans.values()].flatMap((span) =>
    span.kind === 'approval' && span.decision ? [[span.name, span.decision.decision] as const] : [],
  )
  const fixed = calls.filter((call) => mustBeFixed(project, state, call))
  // A call that failed or was rejected gets a result too, or the test could make it for real. One that worked comes last, and wins.
  const results = [
    ...fixed.flatMap(({ name, status, error }) =>
      status === 'completed' ? [] : [[name, `Error: ${error?.message ?? 'The call did not end.'}`]],
    ),
    ...fixed.flatMap(({ name, status, output }) => (status === 'completed' ? [[name, output ?? null]] : [])),
  ]
  // A fixed result comes with no file. A model may well choose another name next time, so only the ending is expected.
  const offered = calls.flatMap((call) =>
    fixed.includes(call) || state.spans.has(subAgentSpanId(call.id)) ? [] : (call.files ?? []),
  )
  const files = offered.flatMap(({ name, isOffered }) => (isOffered ? `*${/\.\w+$/.exec(name)?.[0] ?? ''}` : []))
  return {
    message: state.message,
    attachments: Object.fromEntries(state.attachments.map(({ name, sha256 }) => [name, { sha256 }])),
    variables: Object.fromEntries(
      state.given.map(({ id, name, value }) => [nameNow(draft.variables, id) ?? name, value]),
    ),
    // The state's context has what tools wrote to it.
    context: { ...events.find((event) => event.type === 'run.created')?.context },
    approvals: Object.fromEntries(approvals),
    results: Object.fromEntries(results),
    expect:
      rating?.rating === 'down'
        ? { judge: criterionAgainst(state, rating) }
        : { calls: [...new Set(calls.map(({ name }) => name))], files: [...new Set(files)] },
  }
}

/** What the first agent that is shown facts on the customer saw. The test's own calls add to them. */
function factsAtFirst(runs: RecordedRun[]): string[] | undefined {
  const first = runs.find(({ events }) => events.some((event) => event.type === 'agent.started' && event.factTools))
  return first?.events.find((event) => event.type === 'run.remembered')?.facts
}

/** Moves to the test the entries that no turn contradicts. With `everywhere`, only those that every turn has. */
function takeShared(turns: TestTurn[], key: 'context' | 'approvals' | 'results', everywhere = false) {
  const shared: [string, unknown][] = []
  for (const [name, value] of Object.entries(Object.assign({}, ...turns.map((turn) => turn[key])))) {
    const values = turns.map((turn) => writeJson(own<unknown>(turn[key], name)))
    if (!values.every((other) => other === writeJson(value) || (other === undefined && !everywhere))) continue
    shared.push([name, value])
    for (const turn of turns) delete turn[key]?.[name]
  }
  return { [key]: Object.fromEntries(shared) }
}

/**
 * A test that repeats a conversation on the draft, and expects the calls that were seen. Of an answer that was rated
 * down it expects a better one instead. Empty keys are left in.
 */
export function testFromRuns(runs: [...RecordedRun[], RecordedRun], draft: Project): TestCase {
  const { project, events } = runs[runs.length - 1] as RecordedRun
  const { agent } = foldEvents(events)
  const turns = runs.map((run) => turnOf(run, draft))
  const variables = turns[0]?.variables
  delete turns[0]?.variables
  const facts = factsAtFirst(runs)
  return {
    agent: nameNow(draft.agents, agentIdOf(project, agent)) ?? agent,
    facts: facts?.length ? facts : undefined,
    variables,
    ...takeShared(turns, 'context', true),
    ...takeShared(turns, 'approvals'),
    ...takeShared(turns, 'results'),
    turns,
  }
}
