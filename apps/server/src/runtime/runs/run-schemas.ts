import * as z from 'zod'
import { attachmentSchema } from '../files/given-file.ts'
import { conversationKeySchema } from '../log/conversation-address.ts'

export const runRequestSchema = z.strictObject({
  message: z.string().optional().describe('May be empty or left out if there are attachments'),
  attachments: z.array(attachmentSchema).optional(),
  agent: z.string().optional().describe("By default the first trigger's agent, else the first agent"),
  conversationId: conversationKeySchema.optional().describe('Any text. Runs with the same one share their memory.'),
  context: z.record(z.string(), z.unknown()).optional().describe('Travels with the run, and is never sent to a model'),
  variables: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('Values for variables, which last for the conversation'),
})

export const forkSchema = z.strictObject({
  spanId: z.string(),
  input: z.unknown().optional().describe("Another task, or a tool's other arguments"),
  output: z.unknown().optional().describe('A made-up result for the step'),
})

export const waitSchema = z
  .boolean()
  .default(true)
  .describe('Answer when the run ends or waits for a person, or after 60 s')

export const lastEventIdSchema = z.string().regex(/^\d{1,9}$/, 'This must be the seq of an event.')

/** Where a list goes on: the position of the last row of the page before. */
export const cursorSchema = z
  .string()
  .regex(/^\d{1,18}$/)
  .nullish()
