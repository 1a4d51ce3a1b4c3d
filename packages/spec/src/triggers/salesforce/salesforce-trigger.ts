import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { secretRefSchema } from '../../secrets/secret-ref.ts'
import { settingSchema } from '../../values/setting-schema.ts'

export const salesforceTriggerSchema = z.strictObject({
  kind: z.literal('salesforce'),
  agent: nameSchema,
  /** The org's My Domain. */
  url: settingSchema.optional(),
  clientId: settingSchema.optional(),
  clientSecret: secretRefSchema.optional(),
  channel: settingSchema.optional(),
  task: z.string().optional(),
})

export type SalesforceTrigger = z.infer<typeof salesforceTriggerSchema>
