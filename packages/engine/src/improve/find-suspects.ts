import {
  type AgentSpan,
  agentTitle,
  behaviourOf,
  type Check,
  callsOf,
  diagnoseRuns,
  type Finding,
  instructionBlocks,
  linksOf,
  nearestAgent,
  observeRun,
  offeredNames,
  type Path,
  type Project,
  type RunState,
  reachableAgents,
  valueAsText,
  valueAt,
} from '@baton/spec'
import type { Suspect } from './search-state.ts'
import { descriptionPath, instructionPaths } from './wording.ts'

interface Failure {
  project: Project
  state: RunState
  /** The invocations, in the order in which they started. */
  agents: AgentSpan[]
}

const [SURE, LIKELY, POSSIBLE, UNLIKELY] = [4, 3, 2, 0.5]

const blame = (paths: Path[], weight: number, reason: string): Suspect[] =>
  paths.map((path) => ({ path, weight, reason }))

/** Empty unless the check is about a call. */
export const toolOfCheck = ({ kind, expected }: Check): string =>
  ((kind === 'calls' || kind === 'neverCalls') && /call of ([\w-]+)/.exec(expected)?.[1]) || ''

const has = (text: string | undefined, phrase: string) => !!text?.toLowerCase().includes(phrase.toLowerCase())

/** Both texts that make an agent call a tool, or keep it from doing so. A description that nobody has written comes first. */
function blameChoice({ project }: Failure, agent: string, tool: string, member: string | undefined, reason: string) {
  const description = descriptionPath(project, agent, tool, member)
  const isWritten = description.some((path) => valueAt(project, path))
  return [
    ...blame(description, isWritten ? LIKELY : 2 * LIKELY, reason),
    ...blame(instructionPaths(project, agent), POSSIBLE, reason),
  ]
}

/** The choice at which the run left the way to an agent. */
function notReached(failure: Failure, target: string): Suspect[] {
  const { project, state, agents } = failure
  const callers = reachableAgents(project, state.agent)
  for (let [to, from] = [target, callers.get(target)]; from !== undefined; [to, from] = [from, callers.get(from)]) {
    if (!agents.some(({ name }) => name === from)) continue
    const link = linksOf(project, from).find((link) => link.to === to && link.kind !== 'stage')
    const reason = `${agentTitle(project, from)} does not turn to ${agentTitle(project, to)} when it should.`
    return link ? blameChoice(failure, from, link.name, undefined, reason) : []
  }
  return []
}

function missedCall(failure: Failure, called: string): Suspect[] {
  const { project, state, agents } = failure
  const offers = [...state.spans.values()].flatMap((span) => {
    const offer = span.kind === 'model' && span.tools.find(({ name }) => name === called)
    return offer ? { agent: nearestAgent(state, span.id)?.name ?? '', source: offer.source } : []
  })
  if (offers[0]) {
    const { agent, source } = offers[0]
    const isCalled = callsOf(state).some(({ name }) => name === called)
    const reason = `${agentTitle(project, agent)} ${isCalled ? `calls ${called} with other arguments than it should` : `does not call ${called} when it should`}.`
    // One that it called instead may claim too much.
    const rivals = callsOf(state).flatMap(({ name, memberOf, parentId }) =>
      name !== called && nearestAgent(state, parentId)?.name === agent
        ? descriptionPath(project, agent, memberOf ?? name)
        : [],
    )
    return [...blameChoice(failure, agent, source?.tool ?? called, source?.member, reason), ...blame(rivals, 1, reason)]
  }
  // If its agent ran and was not offered it, a guard kept it back, and no wording changes that.
  const holder = [...reachableAgents(project, state.agent).keys()].find(
    (agent) =>
      !agents.some(({ name }) => name === agent) &&
      offeredNames(behaviourOf(project, agent)?.tools).some(({ name }) => name === called),
  )
  return holder ? notReached(failure, holder) : []
}

function unwantedCall(failure: Failure, called: string): Suspect[] {
  const call = callsOf(failure.state).find(({ name }) => name === called)
  const agent = call && nearestAgent(failure.state, call.id)?.name
  if (!call || !agent) return []
  const reason = `${agentTitle(failure.project, agent)} calls ${call.name} when it should not.`
  return blameChoice(failure, agent, call.memberOf ?? call.name, call.memberOf && call.name, reason)
}

/** Any agent that ran may have spoilt the reply, and so may a task that it was given or a tool that was passed over. */
function wrongReply({ project, agents }: Failure): Suspect[] {
  return [...new Set(agents.map(({ name }) => name))].flatMap((agent) => {
    const reason = `Replies that ${agentTitle(project, agent)} works on are not as expected.`
    const tools = Object.entries(behaviourOf(project, agent)?.tools ?? {}).filter(([, { hidden }]) => !hidden)
    const descriptions = tools.flatMap(([tool]) => descriptionPath(project, agent, tool))
    return [...blame(instructionPaths(project, agent), 1, reason), ...blame(descriptions, UNLIKELY, reason)]
  })
}

/** Looks for where the words were last seen: in an answer that was not passed on, or with an agent that was not asked. */
function lostWords(failure: Failure, phrase: string): Suspect[] {
  const { project, state, agents } = failure
  const source = callsOf(state).find(({ output }) => has(valueAsText(output), phrase))
  const reader = source && nearestAgent(state, source.id)?.name
  if (reader) {
    const reason = `${agentTitle(project, reader)} leaves out of its answer what it was told.`
    return blame(instructionPaths(project, reader), LIKELY, reason)
  }
  const knowing = [...reachableAgents(project, state.agent).keys()].find(
    (agent) =>
      !agents.some(({ name }) => name === agent) &&
      instructionBlocks(behaviourOf(project, agent) ?? {}).some(({ text }) => has(text, phrase)),
  )
  return knowing ? notReached(failure, knowing) : []
}

function suspectsOfCheck(failure: Failure, check: Check): Suspect[] {
  const { kind, expected } = check
  if (kind === 'approval') return []
  if (kind === 'calls') return missedCall(failure, toolOfCheck(check))
  if (kind === 'neverCalls') return unwantedCall(failure, toolOfCheck(check))
  const phrase = kind === 'contains' && /"(.*)"$/s.exec(expected)?.[1]
  return [...(phrase ? lostWords(failure, phrase) : []), ...wrongReply(failure)]
}

/** The doctor's rules that wording can mend. Their own messages quote the run, so each has a reason that does not. */
const RULES: Record<string, { weight: number; does: string; isOfTool?: true }> = {
  'missing-id': { weight: SURE, does: 'leaves an ID or number out of the task that it passes on', isOfTool: true },
  'always-delegates': { weight: SURE, does: 'delegates even greetings and thanks' },
  'repeated-call': { weight: POSSIBLE, does: 'repeats the same call', isOfTool: true },
  'answers-alone': { weight: 1, does: 'answers by itself where a specialist fits' },
}

/** One run is enough here, since its case has failed. */
function askDoctor({ project, state, agents }: Failure): { finding: Finding; suspects: Suspect[] }[] {
  return observeRun(state, project).observations.flatMap(({ hit, example, ...seen }) => {
    const [rule, agent] = [RULES[seen.code], agents.find(({ agentId }) => agentId === seen.agentId)?.name]
    if (!hit || !example || !rule || !agent) return []
    const evidence = { count: 1, of: 1, runId: '', spanId: example.spanId }
    const paths = rule.isOfTool ? descriptionPath(project, agent, seen.tool ?? '') : instructionPaths(project, agent)
    const suspects = blame(paths, rule.weight, `${agentTitle(project, agent)} ${rule.does}.`)
    return diagnoseRuns(project, [{ ...seen, detail: example.detail ?? '', evidence }]).map((finding) => ({
      finding,
      suspects,
    }))
  })
}

/** The texts that may be why a run failed these checks, and what the doctor says of the run. No model is asked. */
export function findSuspects(project: Project, state: RunState, failed: Check[]) {
  const failure = { project, state, agents: [...state.spans.values()].filter((span) => span.kind === 'agent') }
  const ofChecks = failed.flatMap((check) => suspectsOfCheck(failure, check))
  const findings = ofChecks.length > 0 ? askDoctor(failure) : []
  return {
    suspects: [...findings.flatMap(({ suspects }) => suspects), ...ofChecks],
    notes: findings.map(({ finding }) => finding.message),
  }
}
