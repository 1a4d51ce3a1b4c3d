import type { AppRouter } from '@baton/server/router'
import { exactTransformer as transformer } from '@baton/spec'
import { createTRPCClient, httpSubscriptionLink } from '@trpc/client'

/** For subscriptions. A page opens without it. */
export const streamClient = createTRPCClient<AppRouter>({
  links: [httpSubscriptionLink({ url: '/trpc', transformer })],
})
