import { router } from '../../trpc/trpc.ts'

export const a2aRouter = router({})
