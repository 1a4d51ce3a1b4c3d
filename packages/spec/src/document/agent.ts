import * as z from 'zod'
import { toolSchema } from '../tools/index.ts'
import { expressionSchema } from '../tools/tool-kind.ts'
import { jsonSchemaSchema } from '../types/json-schema.ts'
import { AGENT_COLORS, AGENT_ICONS } from './agent-look.ts'
import { identifierSchema, nameSchema } from './names.ts'

export const REASONING_LEVELS = ['none', 'low', 'medium', 'high'] as const

export const MAX_FALLBACKS = 5

/** One model and how it is called. */
export const modelChoiceSchema = z.strictObject({
  provider: nameSchema.optional(),
  name: z.string().min(1).optional(),
  temperature: z.number().min(0).max(2).optional(),
  topP: z.number().min(0).max(1).optional(),
  maxTokens: z.int().positive().optional(),
  reasoning: z.enum(REASONING_LEVELS).optional(),
})

export const modelSettingsSchema = modelChoiceSchema.extend({
  /** Asked in order when the model fails. What one leaves out is as for the agent's own model, except the name. */
  fallbacks: z.array(modelChoiceSchema).max(MAX_FALLBACKS).optional(),
})

const memorySchema = z.strictObject({
  turns: z.int().positive().max(10_000).optional(),
  overflow: z.enum(['trim', 'summarize']).optional(),
})

export const PARAM_TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array'] as const

const paramSchema = z.strictObject({
  type: z.enum(PARAM_TYPES),
  default: z.unknown().optional(),
  description: z.string().optional(),
})

const instructionBlockSchema = z.strictObject({ when: expressionSchema.optional(), text: z.string() })
const beforeStepSchema = z.strictObject({
  when: expressionSchema.optional(),
  tool: nameSchema,
  /** Whether the model reads the result, as if it had made the call. */
  showResult: z.boolean().optional(),
})

export const MAX_CONCURRENCY = 100

const stageSchema = z.strictObject({
  agent: nameSchema,
  /** Gives a list. The agent is invoked once for each of its items. */
  forEach: expressionSchema.optional(),
  task: z.string().optional(),
  concurrency: z.int().positive().max(MAX_CONCURRENCY).optional(),
  /** Whether each item gets all of the sequence's files, and not only those that it names. */
  passFiles: z.boolean().optional(),
})

const identity = {
  id: nameSchema.optional(),
  description: z.string().optional(),
  icon: z.enum(AGENT_ICONS).optional(),
  color: z.enum(AGENT_COLORS).optional(),
}
const deployment = { model: modelSettingsSchema.optional(), memory: memorySchema.optional() }
const behaviour = {
  role: z.string().optional(),
  instructions: z.union([z.string(), z.array(instructionBlockSchema)]).optional(),
  responseType: jsonSchemaSchema.optional(),
  maxIterations: z.int().positive().optional(),
  parallelTools: z.boolean().optional(),
  toolChoice: z.enum(['auto', 'required']).optional(),
  before: z.array(beforeStepSchema).optional(),
  tools: z.record(nameSchema, toolSchema).optional(),
}

const plainAgentSchema = z.strictObject({
  kind: z.literal('agent').optional(),
  ...identity,
  ...behaviour,
  ...deployment,
})

const instanceSchema = z.strictObject({
  kind: z.literal('instance'),
  definition: nameSchema,
  ...identity,
  params: z.record(identifierSchema, z.unknown()).optional(),
  ...deployment,
})

const sequenceSchema = z.strictObject({ kind: z.literal('sequence'), ...identity, stages: z.array(stageSchema) })

export const agentSchema = z.discriminatedUnion('kind', [plainAgentSchema, instanceSchema, sequenceSchema])

export const definitionSchema = z.strictObject({
  kind: z.literal('agent').optional(),
  ...identity,
  params: z.record(identifierSchema, paramSchema).optional(),
  /** The entry of the library that it was copied from. */
  source: z.strictObject({ name: nameSchema, version: z.int().positive() }).optional(),
  ...behaviour,
})

export type ModelChoice = z.infer<typeof modelChoiceSchema>
export type ModelSettings = z.infer<typeof modelSettingsSchema>
export type MemorySettings = z.infer<typeof memorySchema>
export type Param = z.infer<typeof paramSchema>
export type PlainAgent = z.infer<typeof plainAgentSchema>
export type Instance = z.infer<typeof instanceSchema>
export type InstructionBlock = z.infer<typeof instructionBlockSchema>
export type BeforeStep = z.infer<typeof beforeStepSchema>
export type Stage = z.infer<typeof stageSchema>
export type Sequence = z.infer<typeof sequenceSchema>
export type Agent = z.infer<typeof agentSchema>
export type Definition = z.infer<typeof definitionSchema>

/** What a plain agent holds itself, and an instance takes from its definition. */
export type Behaviour = Pick<PlainAgent, keyof typeof behaviour | 'description'>
