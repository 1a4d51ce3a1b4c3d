import { randomUUID } from 'node:crypto'
import { BatonError, OUTSIDE_LIMITS, VISITOR_HEADER, writeJson } from '@baton/spec'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { errors, jwtVerify } from 'jose'
import { callerIdOf } from '../../access/actor.ts'
import { KEY_PREFIX } from '../../access/api-keys.ts'
import { bearerOf, clientAddress } from '../../platform/http/request-sender.ts'
import { sha256 } from '../../platform/sha256.ts'
import type { Workspace } from '../../workspace/create-workspace.ts'
import { type Caller, customerOfCaller, type Entrance } from './entrance.ts'

type Identity = Omit<Caller, keyof Entrance | 'triggerUrl'>

const VISITOR_PREFIX = 'visitor_'

export const isVisitorToken = (text: string | undefined): boolean => text?.startsWith(VISITOR_PREFIX) ?? false

const sendsKey = ({ headers }: FastifyRequest) => bearerOf(headers)?.startsWith(KEY_PREFIX)

const CLOCK_TOLERANCE_SECONDS = 5

/** The claims of a JWT that the embedding site has signed for its user. */
async function verifySiteToken(token: string | undefined, secret: string) {
  const refusal = (message: string) => new BatonError('invalid-token', message)
  if (!token) throw refusal('This agent needs a signed token. Send it as "Authorization: Bearer <token>".')
  const { payload } = await jwtVerify(token, new TextEncoder().encode(secret), {
    algorithms: ['HS256'],
    requiredClaims: ['sub', 'exp'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch((error) => {
    if (error instanceof errors.JWTExpired) throw refusal('The token has expired. Get a new one.')
    if (!(error instanceof errors.JOSEError)) throw error
    throw refusal(
      `The token was refused: ${error.message}. Sign it with HS256 and the token secret, with "sub" and "exp".`,
    )
  })
  const { sub } = payload
  if (typeof sub !== 'string' || !sub) throw refusal('The token\'s "sub" must be the user\'s id, as text.')
  return { ...payload, sub }
}

/** Tells who is calling: a visitor, a user of the owner's site, or an account or key. */
export class CallerIdentities {
  constructor(private readonly parts: Workspace & { trustedProxies: number }) {}

  /** Throws if the entrance does not admit the request's credentials. Sets a visitor's token on `reply`. */
  identify(entrance: Entrance, request: FastifyRequest, reply: FastifyReply): Promise<Identity> {
    switch (entrance.settings.access) {
      case 'public':
        return this.anyone(entrance, request, reply)
      case 'token':
        return this.siteUser(entrance, request)
      default:
        return this.account(entrance, request)
    }
  }

  /** A key is held to its rules here too. With a visitor's token beside it, its owner speaks for that visitor. */
  private async anyone(entrance: Entrance, request: FastifyRequest, reply: FastifyReply): Promise<Identity> {
    const hasKey = this.parts.access.hasAccounts && sendsKey(request)
    const owner = hasKey && (await this.account(entrance, request))
    return owner && !request.headers[VISITOR_HEADER] ? owner : this.visitor(entrance, request, reply)
  }

  private visitor(entrance: Entrance, request: FastifyRequest, reply: FastifyReply): Identity {
    // Any other bearer is let pass, since some clients cannot be made to send none.
    const given = request.headers[VISITOR_HEADER]?.toString() || [bearerOf(request.headers)].find(isVisitorToken)
    const token = given ?? reply.getHeader(VISITOR_HEADER)?.toString() ?? this.newVisitorToken(entrance)
    const id = this.visitorId(entrance, token)
    reply.header(VISITOR_HEADER, token)
    const countedAs = `address:${clientAddress(request, this.parts.trustedProxies)}`
    return { id, trusted: false, countedAs, unsentToken: given ? undefined : token }
  }

  /** What tells one public caller from another. It is a sealed random id, so none is stored and none can be made up. */
  private newVisitorToken({ live }: Entrance): string {
    const sealed = this.parts.box.seal(randomUUID(), `visitor ${live.projectId}`)
    return VISITOR_PREFIX + Buffer.from(sealed, 'base64').toString('base64url')
  }

  visitorId({ live }: Entrance, token: string): string {
    try {
      return `visitor:${this.parts.box.open(token.slice(VISITOR_PREFIX.length), `visitor ${live.projectId}`)}`
    } catch {
      throw new BatonError('invalid-token', 'This visitor token was not issued here. Leave it out to get a new one.')
    }
  }

  private async siteUser({ live, path, settings }: Entrance, request: FastifyRequest): Promise<Identity> {
    const name = settings.tokenSecret?.secret
    const secret = (name && (await this.parts.grants.secretOf(live.projectId, name))) ?? ''
    if (Buffer.byteLength(secret) < OUTSIDE_LIMITS.tokenSecretBytes) {
      const rule = `at least ${OUTSIDE_LIMITS.tokenSecretBytes} characters`
      throw new BatonError(
        'not-set-up',
        `This agent is not ready. Its owner must give its token secret a value of ${rule}.`,
      )
    }
    const user = await verifySiteToken(bearerOf(request.headers), secret)
    const id = `token:${sha256(writeJson(user.sub))}`
    return { id, user, trusted: false, countedAs: customerOfCaller({ live, path, id, user })?.id ?? id }
  }

  private async account({ live, settings }: Entrance, request: FastifyRequest): Promise<Identity> {
    const { access } = this.parts
    const actor = await access.actorOf(request.headers)
    const takesMembers = settings.access === 'member'
    if (!actor && sendsKey(request)) {
      throw new BatonError(
        'key-needed',
        "This API key is unknown, or has been revoked. Ask one of the project's builders.",
      )
    }
    if (!actor || (actor.kind === 'user' && !takesMembers)) {
      throw takesMembers
        ? new BatonError('sign-in-needed', 'This agent is for members of its project. Sign in to Baton.')
        : new BatonError('key-needed', 'This agent needs an API key. Send it as "Authorization: Bearer <key>".')
    }
    if (!access.may(actor, 'call', live.projectId)) {
      throw new BatonError(
        'forbidden',
        "This account or key may not call this agent. Ask one of the project's builders.",
      )
    }
    const id = callerIdOf(actor)
    if (actor.kind !== 'user') return { id, trusted: true, countedAs: id }
    return { id, user: { sub: actor.id, name: actor.name, email: actor.email }, trusted: false, countedAs: id }
  }
}
