import { BatonError, exactTransformer, isRecord } from '@baton/spec'
import { initTRPC, TRPCError } from '@trpc/server'
import type { FastifyReply } from 'fastify'
import * as z from 'zod'
import type { Actor } from '../../access/actor.ts'
import { errorStatus, unexpectedFailure } from '../../platform/http/http-errors.ts'
import { invalidRequest } from '../../platform/http/parse-input.ts'
import { authorize, notSignedIn } from '../permissions/authorize.ts'
import { ruleOfProcedure } from '../permissions/permissions.ts'
import type { Services } from '../wiring/services.ts'

const CODE_BY_STATUS: Record<number, TRPCError['code']> = {
  401: 'UNAUTHORIZED',
  403: 'FORBIDDEN',
  429: 'TOO_MANY_REQUESTS',
  404: 'NOT_FOUND',
  409: 'CONFLICT',
  412: 'CONFLICT',
}

const t = initTRPC.context<Services & { actor: Actor | undefined; reply: FastifyReply }>().create({
  isDev: false,
  transformer: exactTransformer,
  sse: { ping: { enabled: true, intervalMs: 5_000 }, client: { reconnectAfterInactivityMs: 15_000 } },
  errorFormatter({ shape, error: { cause, code, message } }) {
    const known = cause instanceof z.ZodError ? invalidRequest(cause) : cause
    const internal = unexpectedFailure(cause)
    const unexpected = code === 'INTERNAL_SERVER_ERROR' ? internal : { code: 'invalid-request', message }
    const failure = known instanceof BatonError ? known : unexpected
    // A form shows each of these under its field.
    const issues = (cause instanceof z.ZodError ? cause.issues.slice(0, 10) : []).map((issue) => ({
      path: issue.path.map(String),
      message: issue.message,
    }))
    return { ...shape, message: failure.message, data: { ...shape.data, batonCode: failure.code, issues } }
  },
})

export const router = t.router

const withStatus = t.procedure.use(async ({ next }) => {
  const result = await next()
  if (result.ok || !(result.error.cause instanceof BatonError)) return result
  const { cause } = result.error
  throw new TRPCError({ code: CODE_BY_STATUS[errorStatus(cause)] ?? 'BAD_REQUEST', cause })
})

/** For the few whose rule lets a stranger in. Each procedure needs a rule in api/permissions/permissions.ts. */
export const openProcedure = withStatus.use(async ({ ctx, path, getRawInput, next }) => {
  if (!ctx.access.hasAccounts) return next()
  const raw = await getRawInput()
  const onSuccess = await authorize(ctx, ruleOfProcedure(path), { ...ctx, input: isRecord(raw) ? raw : {} })
  const result = await next()
  if (result.ok) await onSuccess()
  return result
})

export const procedure = openProcedure.use(({ ctx: { actor }, next }) => {
  if (!actor) throw notSignedIn()
  return next({ ctx: { actor } })
})
