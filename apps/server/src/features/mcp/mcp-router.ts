import { router } from '../../trpc/trpc.ts'

export const mcpRouter = router({})
