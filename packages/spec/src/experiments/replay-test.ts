import { sameData } from '../diff/same-data.ts'
import type { Project } from '../document/project.ts'
import { resourceOf, resourcesIn } from '../document/resource-of.ts'
import { own } from '../own.ts'
import type { StandIn } from '../run/events.ts'
import { foldEvents } from '../run/fold-events.ts'
import type { ToolSpan } from '../run/run-state.ts'
import { callsOf } from '../tests/check-turn.ts'
import type { TestCase } from '../tests/test-case.ts'
import { type RecordedRun, testFromRuns } from '../tests/test-from-runs.ts'
import { setupsOf } from '../tests/test-setups.ts'
import { toolsOfProject } from '../tools/call-settings.ts'
import type { Tool } from '../tools/index.ts'
import { fitterOf } from './sides.ts'

/** These read a system that moves on, and of which a draft may see only a test copy. */
const READS_OUTSIDE: string[] = ['connection', 'mcp'] satisfies Tool['kind'][]

/** All that a project has under a tool's name, but for the wording that a model chooses by. */
function definitionsOf(project: Project, name: string): unknown[] {
  return [...toolsOfProject(project)].flatMap(({ name: key, tool }) => {
    const used = resourceOf(tool)
    const resource = used && own(resourcesIn(project, used.section), used.name)
    return key === name ? [[tool, resource].map((entry) => ({ ...entry, description: undefined }))] : []
  })
}

const givenTo = ({ arguments: args, inputs }: ToolSpan) => ({ arguments: args, inputs })

/**
 * The results that a replay of a run gets if it makes the very same calls: of each write, and of each plain read from
 * outside that the draft has not changed.
 */
export function liveResults({ project, events }: RecordedRun, draft: Project): StandIn[] {
  const calls = callsOf(foldEvents(events)).filter(({ status }) => status === 'completed')
  function isSameRead(call: ToolSpan): boolean {
    const { name, memberOf = name, toolKind = '', files, note, output } = call
    if (!READS_OUTSIDE.includes(toolKind) || files?.length || note) return false
    const [first, ...others] = [...definitionsOf(project, memberOf), ...definitionsOf(draft, memberOf)]
    // It may have been read before a write, and again after it.
    const twins = calls.filter((other) => other.name === name && sameData(givenTo(other), givenTo(call)))
    return others.every((other) => sameData(other, first)) && twins.every((twin) => sameData(twin.output, output))
  }
  return calls.flatMap((call) =>
    call.dispatched || isSameRead(call) ? { tool: call.name, given: givenTo(call), output: call.output ?? null } : [],
  )
}

/** A conversation as a test of the draft that expects nothing. Nobody approves anything in it, and no read has a fixed result. */
export function replayTest(runs: [...RecordedRun[], RecordedRun], draft: Project): TestCase {
  const test = fitterOf(draft, (runs.at(-1) as RecordedRun).project)(testFromRuns(runs, draft))
  const calls = runs.flatMap(({ events }) => callsOf(foldEvents(events)))
  const wrote = new Set(calls.flatMap(({ name, dispatched }) => (dispatched ? name : [])))
  for (const [, setup] of setupsOf(test)) {
    const { approvals = {}, results = {} } = setup
    delete setup.expect
    for (const tool of Object.keys(approvals)) if (approvals[tool] === 'approve') delete approvals[tool]
    for (const tool of Object.keys(results)) if (!wrote.has(tool)) delete results[tool]
  }
  return test
}
