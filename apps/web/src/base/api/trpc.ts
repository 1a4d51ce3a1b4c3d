import type { AppRouter } from '@baton/server/router'
import { exactTransformer as transformer } from '@baton/spec'
import { QueryClient } from '@tanstack/react-query'
import { createTRPCClient, httpLink } from '@trpc/client'
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server'
import { createTRPCOptionsProxy } from '@trpc/tanstack-react-query'
import { isRefusal } from './error-message.ts'
import { fetchSignedIn } from './session.ts'

export type RouterInputs = inferRouterInputs<AppRouter>
export type RouterOutputs = inferRouterOutputs<AppRouter>

const url = '/trpc'
const MAX_RETRIES = 2

// The server is often on this very machine, so the browser's idea of being offline must not pause anything.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: (failures, error) => !isRefusal(error) && failures < MAX_RETRIES },
    mutations: { networkMode: 'always' },
  },
})

export const trpcClient = createTRPCClient<AppRouter>({
  links: [httpLink({ url, transformer, fetch: (address, init) => fetchSignedIn(address, init as RequestInit) })],
})

export const trpc = createTRPCOptionsProxy<AppRouter>({ client: trpcClient, queryClient })
