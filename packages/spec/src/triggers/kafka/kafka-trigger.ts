import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { secretRefSchema } from '../../secrets/secret-ref.ts'
import { settingSchema } from '../../values/setting-schema.ts'

export const kafkaTriggerSchema = z.strictObject({
  kind: z.literal('kafka'),
  agent: nameSchema,
  /** `host:port`, with commas between them, as in `bootstrap.servers`. */
  brokers: settingSchema.optional(),
  topic: settingSchema.optional(),
  groupId: settingSchema.optional(),
  /** Where a group that has no offset starts. */
  from: z.enum(['latest', 'earliest']).optional(),
  tls: z.boolean().optional(),
  /** PEM, for brokers whose certificate no public authority has signed. */
  caCertificate: settingSchema.optional(),
  mechanism: z.enum(['PLAIN', 'SCRAM-SHA-256', 'SCRAM-SHA-512']).optional(),
  username: settingSchema.optional(),
  password: secretRefSchema.optional(),
  task: z.string().optional(),
})

export type KafkaTrigger = z.infer<typeof kafkaTriggerSchema>
