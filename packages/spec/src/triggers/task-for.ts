import { fillPlaceholders } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import { variableValues } from '../variables/variable-values.ts'
import type { Trigger } from './index.ts'
import { triggerKind } from './trigger-kinds.ts'

/** A trigger whose events become tasks. */
export type EventTrigger = Trigger & { task?: string }

export const taskTemplateOf = (trigger: EventTrigger): string =>
  trigger.task?.trim() || (triggerKind(trigger).event?.defaultTask ?? '')

/** The message that an event starts its run with. The run begins a conversation, so variables have their defaults. */
export const taskFor = (project: Project, trigger: EventTrigger, event: unknown): string =>
  fillPlaceholders(taskTemplateOf(trigger), { event, vars: variableValues(project, undefined) })
