import { createHash } from 'node:crypto'
import { BatonError, readJson } from '@baton/spec'
import type * as z from 'zod'
import type { Arrival, WebhookRequest } from './trigger-adapter.ts'

/** The builder is shown the reason. The sender is not. */
export const forged = (reason: string) => new BatonError('forged', reason)

/** The arrivals in a verified request. One that cannot be read is a fault, since refusing it would only bring it again. */
export function readWebhook<S extends z.ZodType>(
  { body }: WebhookRequest,
  schema: S,
  read: (body: z.infer<S>) => Arrival[],
): Arrival[] {
  let parsed: z.infer<S>
  try {
    parsed = schema.parse(readJson(body.toString()))
  } catch {
    const reason = `The service sent something that Baton cannot read: ${body.toString('utf8', 0, 500)}`
    return [{ type: 'fault', key: createHash('sha256').update(body).digest('hex'), reason }]
  }
  return read(parsed)
}
