import * as z from 'zod'
import { sharedToolKeys } from '../tool-kind.ts'
import { MAX_WAIT_DAYS } from './escalate-tool-kind.ts'

export * from './escalate-tool-kind.ts'

const wordsSchema = z.string().max(2_000)

export const escalateToolSchema = z.strictObject({
  kind: z.literal('escalate'),
  waitSeconds: z
    .number()
    .positive()
    .max(MAX_WAIT_DAYS * 86_400)
    .optional(),
  message: wordsSchema.optional(),
  nobodyMessage: wordsSchema.optional(),
  ...sharedToolKeys,
})

export type EscalateTool = z.infer<typeof escalateToolSchema>
