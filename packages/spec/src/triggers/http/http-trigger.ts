import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { secretRefSchema } from '../../secrets/secret-ref.ts'
import { ACCESS_KINDS, accessKeys } from '../access.ts'
import { triggerPathSchema } from '../trigger-path-schema.ts'

export const httpTriggerSchema = z.strictObject({
  kind: z.literal('http'),
  agent: nameSchema,
  path: triggerPathSchema.optional(),
  task: z.string().optional(),
  ...accessKeys,
  access: z.enum([...ACCESS_KINDS, 'signed']).optional(),
  signedBy: z.enum(['github', 'stripe', 'slack', 'standard']).optional(),
  signingSecret: secretRefSchema.optional(),
})

export type HttpTrigger = z.infer<typeof httpTriggerSchema>

export type Signer = NonNullable<HttpTrigger['signedBy']>

/** Whether it takes only a service's signed requests. Those do not pass the gate. */
export const isSigned = (trigger: { kind: string; access?: string }): trigger is HttpTrigger & { access: 'signed' } =>
  trigger.kind === 'http' && trigger.access === 'signed'
