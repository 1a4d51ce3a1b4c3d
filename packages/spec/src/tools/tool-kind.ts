import * as z from 'zod'
import type { Project } from '../document/project.ts'
import { type JsonSchema, jsonSchemaSchema } from '../types/json-schema.ts'
import { approvalSchema } from './approval.ts'

/** The keys that every kind of tool takes. */
export const sharedToolKeys = {
  description: z.string().optional(),
  approval: approvalSchema.optional(),
  resultType: jsonSchemaSchema.optional(),
  timeoutSeconds: z.number().positive().optional(),
  idempotent: z.boolean().optional(),
}

/** What the rest of Baton knows about one kind of tool. */
export interface ToolKind<T> {
  /** Own keys, with the value that leaving them out means. */
  defaults: Partial<T>
  /** The agent that the tool calls. It stands under the key `agent`. */
  target(tool: T): string | undefined
  defaultDescription(tool: T, project: Project): string
  /** The arguments that the model writes. */
  parameters(tool: T): JsonSchema
}
