import * as z from 'zod'
import { notificationsSchema } from '../notifications/notifications.ts'
import { testSchema } from '../tests/test-case.ts'
import { triggerSchema } from '../triggers/index.ts'
import { agentSchema, definitionSchema, modelSettingsSchema } from './agent.ts'
import { FORMAT } from './format.ts'
import { nameSchema } from './names.ts'
import { resourceKeys } from './resources.ts'

const runLimitsSchema = z.strictObject({
  modelCalls: z.int().positive().optional(),
  tokens: z.int().positive().optional(),
  seconds: z.number().positive().optional(),
  parallelCalls: z.int().positive().optional(),
})

const noteSchema = z.strictObject({ text: z.string() })

const positionSchema = z.strictObject({ x: z.number(), y: z.number() })
const positionsSchema = z.record(nameSchema, positionSchema).optional()

/** The shape of a document. It fills nothing in: a document is kept as it was written, and read through `defaults.ts`. */
export const projectSchema = z.strictObject({
  format: z.literal(FORMAT),
  name: nameSchema,
  description: z.string().optional(),
  /** Of the date that agents are told. */
  timeZone: z.string().optional(),
  definitions: z.record(nameSchema, definitionSchema).optional(),
  agents: z.record(nameSchema, agentSchema).optional(),
  ...resourceKeys,
  triggers: z.record(nameSchema, triggerSchema).optional(),
  /** Where approvals and alerts are sent. */
  notifications: notificationsSchema.optional(),
  tests: z.record(nameSchema, testSchema).optional(),
  /** The model that grades the replies in tests. */
  judge: z.strictObject({ model: modelSettingsSchema.optional() }).optional(),
  /** Whether Publish refuses a draft on which a test has not passed. */
  requirePassingTests: z.boolean().optional(),
  limits: runLimitsSchema.optional(),
  /** The codes of the findings that are intended, by their path. */
  dismissed: z.record(z.string().min(1), z.array(z.string())).optional(),
  /** For the people who work on the canvas. No model sees them. */
  notes: z.record(nameSchema, noteSchema).optional(),
  layout: z.strictObject({ agents: positionsSchema, triggers: positionsSchema, notes: positionsSchema }).optional(),
})

export type Project = z.infer<typeof projectSchema>
export type Position = z.infer<typeof positionSchema>
