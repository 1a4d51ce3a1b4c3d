import * as z from 'zod'
import { headersSchema } from '../../secrets/secret-ref.ts'
import { settingSchema } from '../../values/setting-schema.ts'
import { sharedToolKeys } from '../tool-kind.ts'

export * from './a2a-tool-kind.ts'

export const a2aToolSchema = z.strictObject({
  kind: z.literal('a2a'),
  /** The agent's address, or that of its card. */
  url: settingSchema,
  headers: headersSchema.optional(),
  ...sharedToolKeys,
})

export type A2aTool = z.infer<typeof a2aToolSchema>
