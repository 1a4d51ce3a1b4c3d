import type { Owner, Project } from '@baton/spec'
import type { ComponentType } from 'react'
import type { Binding } from '../../fields/form/binding.ts'
import type { Step } from '../../fields/steps/flow.ts'
import type { WayIn } from './ways-in.ts'

interface Offer {
  label: string
  description: string
  /** More words that the search finds it by. */
  keywords?: string[]
  /** Whether it can reach any service, and so is offered when the search finds nothing. */
  isGeneral?: true
}

export interface ToolFieldsProps<T> {
  tool: Binding<T>
  owner: Owner
}

/** The parts of the tool form that only one kind has. */
export interface ToolFormParts<T> {
  /** What it does, below its description. */
  Fields?: ComponentType<ToolFieldsProps<T>>
  /** Its switches, below its approval. */
  Options?: ComponentType<ToolFieldsProps<T>>
}

export interface ToolKindView<T> extends ToolFormParts<T> {
  /** Its row in Add Tool, and the steps from there to a saved tool. A kind without one is reached through another's. */
  offer?: Offer & { step(owner: Owner): Step }
  /** The Inspector's first fields, for what was chosen before the tool form when the tool was added. */
  Target?: ComponentType<ToolFieldsProps<T> & { name: string }>
}

/** One section of resources: the named things that tools share. */
export interface ResourceView<T> {
  /** What to do with one that nothing uses, if that is not to attach it with Add Tool. */
  unused?: string
  /** Leads from the project tree to a saved resource. */
  addStep(): Step
  /** Leads from a saved resource to a tool of `owner` that uses it. One that holds for all agents has none. */
  toolStep?(owner: Owner, name: string): Step
  /** Every field but the name. */
  Fields: ComponentType<{ resource: Binding<T> }>
}

export interface TriggerKindView<T> {
  /** The heading and the text of its row in Add Trigger. */
  group: 'Chat Channels' | 'API Endpoints' | 'Event Sources'
  description: string
  /** A new one's name, which gets a number if it is taken. */
  name: string
  initial(project: Project, agent: string): T
  /** How to set it up. */
  steps: string[] | ((trigger: T) => string[])
  /** Every field but the name and the agent. */
  Fields: ComponentType<{ trigger: Binding<T> }>
  /** An event to try it with. By default, one that has the fields that its task uses. */
  sample?(trigger: T): object
  /** How it is reached once it is live. `projectUrl` ends in `/p/{project}`. */
  waysIn?(trigger: T, projectUrl: string): WayIn[]
}
