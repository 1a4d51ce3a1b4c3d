import { createOutboundClient } from '@baton/adapters'

/**
 * Shared by all runs, so that they reuse its connections. An idle one does not keep the process alive. It reads the proxy
 * variables at its first request, so a program may set them after its imports.
 */
export const outbound = createOutboundClient()
