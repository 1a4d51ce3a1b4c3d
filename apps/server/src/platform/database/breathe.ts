import { setImmediate } from 'node:timers/promises'

/**
 * Lets other requests in. The embedded database works on this thread and answers without a turn of the event loop,
 * so a loop of statements needs this between them.
 */
export const breathe = (): Promise<void> => setImmediate()
