import { createHash, timingSafeEqual } from 'node:crypto'
import { BatonError } from '@baton/spec'
import type * as z from 'zod'
import type { Arrival, WebhookRequest } from './trigger-adapter.ts'

const digest = (data: string | Buffer) => createHash('sha256').update(data).digest()

export const isSameSecret = (given: unknown, expected: string): boolean =>
  typeof given === 'string' && timingSafeEqual(digest(given), digest(expected))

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
    parsed = schema.parse(JSON.parse(body.toString()))
  } catch {
    const reason = `The service sent something that Baton cannot read: ${body.toString('utf8', 0, 500)}`
    return [{ type: 'fault', key: digest(body).toString('hex'), reason }]
  }
  return read(parsed)
}
