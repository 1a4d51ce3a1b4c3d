import { router } from '../../trpc/trpc.ts'

export const connectionRouter = router({})
