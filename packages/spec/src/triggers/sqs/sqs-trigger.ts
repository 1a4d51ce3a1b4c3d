import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { secretRefSchema } from '../../secrets/secret-ref.ts'
import { settingSchema } from '../../values/setting-schema.ts'
import { settingText } from '../service-settings.ts'

export const sqsTriggerSchema = z.strictObject({
  kind: z.literal('sqs'),
  agent: nameSchema,
  /** Requests go to its origin. */
  queueUrl: settingSchema.optional(),
  region: settingSchema.optional(),
  accessKeyId: settingSchema.optional(),
  secretAccessKey: secretRefSchema.optional(),
  task: z.string().optional(),
})

export type SqsTrigger = z.infer<typeof sqsTriggerSchema>

export const regionOf = ({ region, queueUrl = '' }: SqsTrigger): string =>
  settingText(region) || (/[/.]sqs(?:-fips)?\.([a-z\d-]+)\./.exec(queueUrl)?.[1] ?? 'us-east-1')
