import { BatonError, type ChatTrigger } from '@baton/spec'
import type { FastifyRequest } from 'fastify'
import type { Routes } from '../../../platform/http/routes.ts'
import { admittingRoute } from '../../gate/admitting-route.ts'
import type { Entrance } from '../../gate/entrance.ts'
import type { EndpointParts } from '../endpoint.ts'
import { jsonRpcError, reshapeErrors } from '../reshape-errors.ts'

const CARD_PATH = /\/\.well-known\/agent(-card)?\.json$/
const NO_CREDENTIALS = ['key-needed', 'sign-in-needed', 'invalid-token']

const pathOf = (rest: string) => `/${rest.replace(CARD_PATH, '').replace(/\/$/, '')}`

export const a2aRoutes: Routes<EndpointParts> = async (app, parts) => {
  const { gate, access } = parts
  reshapeErrors(app, jsonRpcError)

  const urlOf = ({ live, path }: Entrance<ChatTrigger>, { protocol, host }: FastifyRequest) =>
    `${access.publicUrl ?? `${protocol}://${host}`}/p/${live.document.name}/a2a${path}`

  admittingRoute(app, 'GET', '/a2a/*', async (request, reply) => {
    const entrance = await gate.find(request.params.project, 'chat', pathOf(request.params['*']))
    // A client reads the card to learn how to sign in, so one that has not tried gets a card that says only that.
    const caller = await gate.admit(entrance, request, reply).catch((error) => {
      const hasNotTried = error instanceof BatonError && NO_CREDENTIALS.includes(error.code)
      if (!hasNotTried || request.headers.authorization) throw error
    })
    const { answerCard } = await import('./answer-a2a.ts')
    const subject = { entrance, url: urlOf(entrance, request), caller: caller ?? undefined }
    return () => answerCard(subject, request)
  })

  admittingRoute(app, 'POST', '/a2a/*', async (request, reply) => {
    const entrance = await gate.find(request.params.project, 'chat', pathOf(request.params['*']))
    const caller = await gate.admit(entrance, request, reply)
    const { answerA2a } = await import('./answer-a2a.ts')
    return () => answerA2a(parts, caller, urlOf(entrance, request), request, reply)
  })
}
