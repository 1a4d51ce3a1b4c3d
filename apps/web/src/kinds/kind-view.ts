import type { Owner, Position } from '@baton/spec'
import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { Step } from '../features/dialogs/flow.ts'
import type { Binding } from '../features/forms/binding.ts'

export interface KindView {
  label: string
  icon: LucideIcon
  /** Its row in Add Tool or Add Trigger. */
  offer: { label: string; description: string }
}

export interface ToolKindView<T> extends KindView {
  /** Leads from Add Tool to a saved tool. */
  addStep(owner: Owner): Step
  /** The Inspector's fields for what the tool calls. */
  Target: ComponentType<{ tool: Binding<T>; owner: Owner; name: string }>
  /** The settings that only this kind has. */
  Options: ComponentType<{ tool: Binding<T> }>
}

export interface TriggerPlan {
  agent?: string
  position?: Position
}

export interface TriggerKindView<T> extends KindView {
  /** Leads from Add Trigger to a saved trigger. */
  addStep(plan: TriggerPlan): Step
  /** Every field but the name and the agent. */
  Fields: ComponentType<{ trigger: Binding<T> }>
}
