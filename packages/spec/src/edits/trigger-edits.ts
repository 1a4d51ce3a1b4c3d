import { moveDismissals } from '../doctor/dismissals.ts'
import type { Position, Project } from '../document/project.ts'
import type { Trigger } from '../triggers/index.ts'
import { triggerPath } from '../triggers/trigger-kinds.ts'
import { removePosition, renamePosition, setPosition } from './layout-edits.ts'
import { assertFreeName, existing, removeEntry, withKeyRenamed } from './named-records.ts'

export function addTrigger(project: Project, name: string, trigger: Trigger, position?: Position): void {
  assertFreeName(project.triggers, name, 'a trigger')
  project.triggers ??= {}
  project.triggers[name] = trigger
  if (position) setPosition(project, 'triggers', name, position)
}

export function renameTrigger(project: Project, from: string, to: string): void {
  existing(project.triggers, from, 'trigger')
  if (from === to) return
  assertFreeName(project.triggers, to, 'a trigger')
  project.triggers = withKeyRenamed(project.triggers, from, to)
  renamePosition(project, 'triggers', from, to)
  moveDismissals(project, ['triggers', from], ['triggers', to])
}

/** Points a trigger at another agent. A path that came from the agent's name is written out, so the URL stays. */
export function retargetTrigger(project: Project, name: string, agent: string): void {
  const trigger = existing(project.triggers, name, 'trigger')
  const path = triggerPath(trigger)
  trigger.agent = agent
  if (triggerPath(trigger) !== path) Object.assign(trigger, { path })
}

export function removeTrigger(project: Project, name: string): void {
  existing(project.triggers, name, 'trigger')
  removeEntry(project, 'triggers', name)
  removePosition(project, 'triggers', name)
  moveDismissals(project, ['triggers', name])
}
