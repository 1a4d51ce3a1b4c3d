import * as z from 'zod'
import { identifierSchema, nameSchema } from '../document/names.ts'
import { LIMITS } from '../limits.ts'
import { sha256Schema } from '../tools/knowledge/knowledge-file.ts'
import { MAX_CUSTOMER_TURNS } from './test-setups.ts'

/** An MCP server names its own tools, so this is looser than the rule for names. */
export const toolNameSchema = z.string().regex(/^[\w-]{1,64}$/, "A tool's name has letters, digits, _ and -, up to 64.")
const phraseSchema = z.string().regex(/\S/, 'This is empty. Write the words to look for, or remove it.')

/** A test has these keys, and each of its turns may add to them or override them. */
const setupSchema = z.strictObject({
  variables: z.record(identifierSchema, z.unknown()).optional(),
  context: z.record(z.string(), z.unknown()).optional(),
  approvals: z.record(toolNameSchema, z.enum(['approve', 'reject'])).optional(),
  results: z.record(toolNameSchema, z.unknown()).optional(),
})

const expectedCallSchema = z.union([
  toolNameSchema,
  z.strictObject({
    tool: toolNameSchema,
    /** Those that matter. The call may have more. */
    arguments: z.record(z.string(), z.unknown()).optional(),
    /** No other call of the tool may be made. */
    once: z.boolean().optional(),
  }),
])

const expectationsSchema = z.strictObject({
  calls: z.array(expectedCallSchema).optional(),
  neverCalls: z.array(toolNameSchema).optional(),
  contains: z.array(phraseSchema).optional(),
  neverContains: z.array(phraseSchema).optional(),
  /** Names of files that the run must make. `*` stands for any text. */
  files: z
    .array(z.string().regex(/\S/, "This is empty. Write a file's name, such as *.xlsx, or remove it."))
    .optional(),
  judge: z.string().optional(),
})

/** It is also the file's name in a zip. */
const attachmentNameSchema = z
  .string()
  .regex(
    /^(?!\.+$)[^/\\\p{Cc}\p{Cs}]{1,255}$/u,
    "A file's name has up to 255 characters, and no slash. Rename the file.",
  )

const attachmentsSchema = z
  .record(attachmentNameSchema, z.strictObject({ sha256: sha256Schema }))
  .refine(
    (files) => Object.keys(files).length <= LIMITS.attachments,
    `A message can have at most ${LIMITS.attachments} files.`,
  )

const turnSchema = z.strictObject({
  message: z.string(),
  attachments: attachmentsSchema.optional(),
  ...setupSchema.shape,
  expect: expectationsSchema.optional(),
})

export const testSchema = z.strictObject({
  /** Shown in place of its name. */
  title: z.string().max(LIMITS.testTitleChars).optional(),
  /** By default, the agent that takes a message when none is named. */
  agent: nameSchema.optional(),
  description: z.string().optional(),
  /** With `made-up`, no tool that may change something runs, and only the approvals that the test answers are asked. */
  sideEffects: z.enum(['real', 'made-up']).optional(),
  /** What is remembered of the customer when the test begins. */
  facts: z.array(z.string()).optional(),
  ...setupSchema.shape,
  turns: z.array(turnSchema).optional(),
  /** With a goal, a model plays the customer, after any fixed turns. */
  persona: z.string().max(10_000).optional(),
  goal: z.string().max(10_000).optional(),
  maxTurns: z.int().min(1).max(MAX_CUSTOMER_TURNS).optional(),
  /** Of the conversation as a whole. */
  expect: expectationsSchema.optional(),
})

export type TestCase = z.infer<typeof testSchema>
export type TestTurn = z.infer<typeof turnSchema>
export type TestSetup = z.infer<typeof setupSchema>
export type Expectations = z.infer<typeof expectationsSchema>
export type ExpectedCall = z.infer<typeof expectedCallSchema>
