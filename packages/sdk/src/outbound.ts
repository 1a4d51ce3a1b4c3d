import { createOutboundClient } from '@baton/adapters'

/** Shared by all runs, so that they reuse its connections. An idle one does not keep the process alive. */
export const outbound = createOutboundClient()
