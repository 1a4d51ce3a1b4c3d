import type { Project } from '../../document/project.ts'
import { ownerOf, type ResolvedAgent } from '../../document/resolve-agent.ts'
import { writeJson } from '../../json/json.ts'
import type { Path } from '../../problem.ts'
import type { AgentSpan, ModelSpan, RunState, ToolSpan } from '../../run/run-state.ts'
import type { Evidence, FindingText } from '../finding.ts'

/** An agent in one version of a document, and one of its tools if the rule is about one. */
export interface Subject {
  project: Project
  agent: ResolvedAgent
  tool?: string
}

/** One agent's part of a run. `project` is the document that it ran on. */
export interface Invocation extends Subject {
  state: RunState
  span: AgentSpan
  modelCalls: ModelSpan[]
  /** The calls that its model made, which leaves out `before` steps. */
  calls: ToolSpan[]
}

/** A chance for a rule's fault to happen, and whether it did. */
export interface Observation {
  tool?: string
  hit: boolean
  /** How many different messages it takes to show the fault, if one is not enough. */
  minMessages?: number
  /** Where it shows. A rule is reported only once it has an example. */
  example?: { spanId: string; detail?: string }
}

export type Tally = Pick<Evidence, 'count' | 'of'>

export interface RunRule {
  code: string
  observe(invocation: Invocation): Observation[]
  /** Set if one good invocation clears a run. Otherwise one bad invocation marks it. */
  isHabit?: true
  /** The part of the document that the behaviour depends on. Once that changes, earlier runs say nothing about it. */
  basis(subject: Subject): unknown
  isEnough(tally: Tally): boolean
  report(subject: Subject, detail: string): FindingText & { path: Path }
}

export const basisOf = (rule: RunRule, subject: Subject): string => writeJson(rule.basis(subject))

/** The path of a field of the subject's tool or, if it has none, of its agent. */
export function fieldOf({ project, agent, tool }: Subject, ...keys: string[]): Path {
  const { section, name } = ownerOf(project, agent.name)
  return [section, name, ...(tool ? ['tools', tool] : []), ...keys]
}
