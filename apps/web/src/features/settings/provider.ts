import type { RouterOutputs } from '../../api/trpc.ts'

export type Provider = RouterOutputs['providers']['list'][number]
