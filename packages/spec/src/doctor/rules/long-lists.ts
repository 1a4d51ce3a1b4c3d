import { DEFAULT_CONCURRENCY, runLimits } from '../../document/defaults.ts'
import { fewestCallsFrom, fewestCallsOfStages, isChained } from '../../document/fewest-calls.ts'
import type { Project } from '../../document/project.ts'
import { behaviourOf, stagesOfProject } from '../../document/resolve-agent.ts'
import { type Finding, findingAt } from '../finding.ts'
import { ASSUMED_ITEMS, mostItems } from '../most-items.ts'

/** About what a hosted model takes for one call. */
const SECONDS_A_CALL = 10

const figure = (count: number) => count.toLocaleString('en')

export function* longLists(project: Project): Generator<Finding> {
  const limits = runLimits(project)
  for (const { stage, stages, index, path } of stagesOfProject(project)) {
    if (!stage.forEach || isChained(stages, index)) continue
    const fewest = fewestCallsFrom(project, stages, index)
    const { tools = {}, toolChoice } = behaviourOf(project, stage.agent) ?? {}
    // An agent that has tools will call one, and then answer.
    const usesTools = toolChoice !== 'required' && Object.values(tools).some(({ hidden }) => !hidden)
    const each = fewest.each + (usesTools ? 1 : 0)
    const once = fewest.once + fewestCallsOfStages(project, stages.slice(0, index))
    const most = mostItems(project, stages, index)
    const items = most ?? ASSUMED_ITEMS
    const size = most === undefined ? 'This list can have any length' : `This list can have ${figure(most)} items`
    const warn = (limit: 'modelCalls' | 'seconds', needed: number, fit: string, why: string) =>
      findingAt([...path, 'forEach'], 'long-list', {
        message: `${size}, and ${fit}.`,
        why,
        fix: { label: `Make room for ${figure(items)} items`, path: ['limits', limit], value: needed },
      })

    const calls = items * each + once
    const concurrency = stage.concurrency ?? DEFAULT_CONCURRENCY
    const seconds = (Math.ceil(items / concurrency) * each + once) * SECONDS_A_CALL
    if (calls > limits.modelCalls) {
      const room = Math.max(0, Math.floor((limits.modelCalls - once) / each))
      const orBoundIt = /\bprevious\b/.test(stage.forEach)
        ? ', or give the list a maximum length in the Response Type of the stage before'
        : ''
      yield warn(
        'modelCalls',
        Math.ceil(calls * 1.5),
        `the run's limit of ${figure(limits.modelCalls)} model calls has room for about ${figure(room)}`,
        `A longer list fails: at once if it cannot fit, and otherwise when the limit is reached. Raise the limit${orBoundIt}.`,
      )
    } else if (seconds > limits.seconds) {
      yield warn(
        'seconds',
        seconds,
        `the run's limit of ${figure(limits.seconds)} seconds may be too short for ${figure(items)} items`,
        `At ${SECONDS_A_CALL} seconds a model call and ${concurrency} at a time, they take ${figure(seconds)} seconds. Raise the limit, or At a Time.`,
      )
    }
  }
}
