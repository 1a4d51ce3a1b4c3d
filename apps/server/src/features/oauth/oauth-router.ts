import { router } from '../../trpc/trpc.ts'

export const oauthRouter = router({})
