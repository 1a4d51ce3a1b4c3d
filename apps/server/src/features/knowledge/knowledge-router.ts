import { router } from '../../trpc/trpc.ts'

export const knowledgeRouter = router({})
