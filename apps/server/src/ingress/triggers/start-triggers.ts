import type { Logger } from 'pino'
import { repeat } from '../../platform/repeat.ts'
import { Listeners } from './listeners.ts'
import { ReplySender } from './replies/reply-sender.ts'
import type { TriggerParts } from './trigger-parts.ts'

/** Connects a server at `url` to the services of the live triggers. Returns the function that stops it. */
export function startTriggers(services: TriggerParts, url: string, log: Logger): () => Promise<void> {
  const listeners = new Listeners(services, services.access.publicUrl ?? url, log)
  const sender = new ReplySender(services, log)
  const stops = [
    repeat({ name: 'Starting listeners', intervalMs: 1_000, log }, () => listeners.tick()),
    repeat({ name: 'Sending replies', intervalMs: 500, log }, () => sender.tick()),
    repeat({ name: 'Forgetting old replies', intervalMs: 3_600_000, log }, () => services.outbox.sweep()),
  ]
  return async () => {
    await Promise.all(stops.map((stop) => stop()))
    await Promise.all([listeners.close(), sender.close()])
  }
}
