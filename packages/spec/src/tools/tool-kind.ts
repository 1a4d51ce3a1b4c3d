import * as z from 'zod'
import { identifierSchema } from '../document/names.ts'
import type { Project } from '../document/project.ts'
import type { ResourceSection } from '../document/resources.ts'
import type { Path, Problem } from '../problem.ts'
import { type JsonSchema, jsonSchemaSchema } from '../types/json-schema.ts'
import { approvalSchema } from './approval.ts'
import { oauthSchema } from './oauth.ts'

export const expressionSchema = z.string().max(10_000)

/** The keys that say how a call is treated. Every kind of tool takes them, and so does a member of a tool. */
export const callKeys = {
  description: z.string().optional(),
  approval: approvalSchema.optional(),
  availableWhen: expressionSchema.optional(),
  inputs: z.record(z.string().min(1), expressionSchema).optional(),
  set: z.record(identifierSchema, expressionSchema).optional(),
  resultType: jsonSchemaSchema.optional(),
  timeoutSeconds: z.number().positive().optional(),
  idempotent: z.boolean().optional(),
}

/** The keys that every kind of tool takes. */
export const sharedToolKeys = { ...callKeys, hidden: z.boolean().optional(), oauth: oauthSchema.optional() }

export type CallSettings = z.infer<z.ZodObject<typeof callKeys>>

/** What a tool says of one of its members. `name` is the one that the model sees. */
export type MemberSettings = CallSettings & { name?: string }

/** What the rest of Baton knows about one kind of tool. A tool may refer to something that does not exist. */
export interface ToolKind<T> {
  /** Own keys, with the value that leaving them out means. */
  defaults: Partial<T>
  /** Undefined leaves a call the run's own limit. */
  timeoutSeconds: number | undefined
  defaultDescription(tool: T, project: Project): string
  /** Set if that is always enough for a model to choose by. */
  explainsItself?: true
  /** All of a call's arguments, the bound ones too. */
  parameters(tool: T, project: Project): JsonSchema
  /** Set if the user writes those, under its key `parameters`. */
  declaresParameters?: true
  /** Whether a call only reads, which makes `idempotent` its default. */
  isRead?(tool: T, project: Project): boolean
  /** Where a call goes, if not to an address that the document names: it stays `inside` Baton, or is `chosen` by the model. */
  reach?(tool: T, project: Project): 'inside' | 'chosen' | undefined
  /** Set if a call can read any of the context, without an expression that says so. */
  readsContext?: true
  /** Set if it leads to the agent that stands under its key `agent`. */
  link?: 'delegation' | 'handoff'
  /** Set if a call ends the run, and passes its conversation to a person. */
  asksForPerson?: true
  /** Set if it gains the argument `files` once its agent has any. A text describes that argument. */
  passesFiles?: true | string
  /** Set if a call fills the variables that stand under its key `variables`. */
  fillsVariables?: true
  /** Set if it keeps facts on the customer, which its agent is then shown. Only a live run reaches a real customer's. */
  keepsFacts?: true
  /** Whether it can make a request that `oauth` signs in. By default it can. */
  signsIn?(tool: T, project: Project): boolean
  /** Set if its `key` names an entry of one of the document's sections, or else one of `builtIns`. */
  uses?: {
    section: ResourceSection
    key: string
    builtIns?: string[]
    /** Set if, of the entry's parts `under` a key, it needs only the one that its own `key` names. */
    part?: { under: string; key: string }
  }
  /**
   * Set if it stands for several tools, its members, which its adapter lists. Returns what it says of them under its
   * key `include`. Undefined includes them all.
   */
  members?(tool: T): Record<string, MemberSettings> | undefined
  /** The mistakes that only this kind can have. */
  check?(tool: T, project: Project, path: Path): Iterable<Problem>
}
