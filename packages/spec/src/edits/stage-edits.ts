import { BatonError } from '../baton-error.ts'
import type { Stage } from '../document/agent.ts'
import type { Project } from '../document/project.ts'
import { own } from '../own.ts'
import { cycleIfAttached, refuseCycle } from './cycle-guards.ts'
import { existing } from './named-records.ts'

/** Replaces a sequence's stages. Refuses a new one that would close a cycle. */
export function setStages(project: Project, name: string, stages: Stage[]): void {
  const sequence = existing(project.agents, name, 'agent')
  if (sequence.kind !== 'sequence') throw new BatonError('not-a-sequence', `"${name}" is not a sequence.`)
  for (const { agent } of stages) {
    if (sequence.stages.some((stage) => stage.agent === agent)) continue
    refuseCycle(cycleIfAttached(project, { section: 'agents', name }, agent, 'stage'))
  }
  sequence.stages = stages
}

/** Makes `agent` the last stage of a sequence. */
export function addStage(project: Project, sequence: string, agent: string): void {
  const entry = own(project.agents, sequence)
  setStages(project, sequence, [...(entry?.kind === 'sequence' ? entry.stages : []), { agent }])
}
