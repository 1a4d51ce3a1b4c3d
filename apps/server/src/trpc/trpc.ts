import { BatonError } from '@baton/spec'
import { initTRPC, TRPCError } from '@trpc/server'
import * as z from 'zod'
import type { Actor } from '../features/accounts/actor.ts'
import { errorStatus, INTERNAL_ERROR } from '../http/error-status.ts'
import { invalidRequest } from '../http/parse-input.ts'
import type { Services } from '../services.ts'

const CODE_BY_STATUS: Record<number, TRPCError['code']> = { 404: 'NOT_FOUND', 409: 'CONFLICT', 412: 'CONFLICT' }

const t = initTRPC.context<Services & { actor: Actor }>().create({
  isDev: false,
  sse: { ping: { enabled: true, intervalMs: 5_000 }, client: { reconnectAfterInactivityMs: 15_000 } },
  errorFormatter({ shape, error: { cause, code, message } }) {
    const known = cause instanceof z.ZodError ? invalidRequest(cause) : cause
    const unexpected = code === 'INTERNAL_SERVER_ERROR' ? INTERNAL_ERROR : { code: 'invalid-request', message }
    const failure = known instanceof BatonError ? known : unexpected
    return { ...shape, message: failure.message, data: { ...shape.data, batonCode: failure.code } }
  },
})

export const router = t.router

export const procedure = t.procedure.use(async ({ next }) => {
  const result = await next()
  if (result.ok || !(result.error.cause instanceof BatonError)) return result
  const { cause } = result.error
  throw new TRPCError({ code: CODE_BY_STATUS[errorStatus(cause)] ?? 'BAD_REQUEST', cause })
})
