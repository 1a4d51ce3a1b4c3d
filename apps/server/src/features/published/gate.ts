import {
  allowsOrigin,
  BatonError,
  type ChatTrigger,
  OUTSIDE_LIMITS,
  type Trigger,
  type TriggerOfKind,
  VISITOR_HEADER,
} from '@baton/spec'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { limitBody } from '../../http/limit-body.ts'
import { sha256 } from '../../sha256.ts'
import type { Access } from '../accounts/access.ts'
import type { ProjectService } from '../projects/project-service.ts'
import type { SecretService } from '../secrets/secret-service.ts'
import type { LiveSnapshot, VersionService } from '../versions/version-service.ts'
import type { CallerLimits } from './caller-limits.ts'
import { clientAddress } from './client-address.ts'
import { type Caller, type Entrance, entrancesOf } from './entrance.ts'
import { verifySiteToken } from './verify-site-token.ts'
import { isVisitorToken, type VisitorTokens } from './visitor-tokens.ts'

type Identity = Omit<Caller, keyof Entrance>

const bearerOf = ({ headers }: FastifyRequest) => /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1]

const ofKind = <K extends Trigger['kind']>(entrances: Entrance[], kind: K) =>
  entrances.filter(({ trigger }) => trigger.kind === kind) as Entrance<TriggerOfKind<K>>[]

export interface Admissions {
  callers: Caller<ChatTrigger>[]
  refusals: Map<string, BatonError>
}

/** Everything below `/p` comes through here: find the entrance, admit the caller, and go on with `CallerRuns`. */
export class Gate {
  constructor(
    private readonly parts: {
      projects: ProjectService
      versions: VersionService
      secrets: SecretService
      access: Access
      visitors: VisitorTokens
      limits: CallerLimits
      trustedProxies: number
    },
  ) {}

  /** Where strangers can ask, a project that is not live looks like none. */
  async live(projectName: string): Promise<LiveSnapshot | undefined> {
    const { projects, versions, access } = this.parts
    try {
      return await versions.requireLive(await projects.head({ name: projectName }))
    } catch (error) {
      if (access.hasAccounts && error instanceof BatonError) return undefined
      throw error
    }
  }

  async entrances(projectName: string): Promise<Entrance[]> {
    const live = await this.live(projectName)
    return live ? entrancesOf(live) : []
  }

  async find<K extends Trigger['kind']>(projectName: string, kind: K, path: string) {
    return this.findAmong(await this.entrances(projectName), projectName, kind, path)
  }

  findAmong<K extends Trigger['kind']>(all: Entrance[], projectName: string, kind: K, path: string) {
    const entrances = ofKind(all, kind)
    const found = entrances.find((entrance) => entrance.path === path)
    if (found) return found
    const others = this.parts.access.hasAccounts
      ? ''
      : ` It has: ${entrances.map(({ path }) => path).join(', ') || 'none'}.`
    throw new BatonError('trigger-not-found', `"${projectName}" has no live ${kind} trigger at ${path}.${others}`)
  }

  /**
   * Checks the request's origin, credentials, size and rate, and throws if one is refused. It reads only headers, and
   * sets the CORS headers and a visitor's token on `reply`.
   */
  async admit<T extends Trigger>(
    entrance: Entrance<T>,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<Caller<T>> {
    const caller = await this.recognize(entrance, request, reply)
    await this.parts.limits.countRequest(caller)
    if (!caller.trusted) limitBody(request, OUTSIDE_LIMITS.requestBytes)
    return caller
  }

  /**
   * Like `admit`, for a request that names its chat only in its body. Each of the project's chats, by its path, admits
   * the caller or gives its refusal. Throws if none admits it.
   */
  async admitToChats(projectName: string, request: FastifyRequest, reply: FastifyReply): Promise<Admissions> {
    const callers: Caller<ChatTrigger>[] = []
    const refusals = new Map<string, BatonError>()
    for (const entrance of ofKind(await this.entrances(projectName), 'chat')) {
      try {
        callers.push(await this.recognize(entrance, request, reply))
      } catch (error) {
        if (!(error instanceof BatonError)) throw error
        refusals.set(entrance.path, error)
      }
    }
    if (callers.length === 0) {
      const [refusal] = refusals.values()
      throw refusal ?? new BatonError('trigger-not-found', `"${projectName}" has no live chat trigger.`)
    }
    const counted = new Map(callers.map((caller) => [caller.countedAs, caller]))
    for (const caller of counted.values()) await this.parts.limits.countRequest(caller)
    if (!callers.some(({ trusted }) => trusted)) limitBody(request, OUTSIDE_LIMITS.requestBytes)
    return { callers, refusals }
  }

  /** Reads what `ticketFor` made: the id, and the caller as the visitor whose ticket it is. */
  redeem<T extends Trigger>(caller: Caller<T>, ticket: string): { caller: Caller<T>; id: string } {
    const cut = ticket.lastIndexOf('.')
    const token = ticket.slice(cut + 1)
    if (caller.settings.access !== 'public' || cut < 0 || !isVisitorToken(token)) return { caller, id: ticket }
    return { caller: { ...caller, id: this.visitorId(caller, token), unsentToken: token }, id: ticket.slice(0, cut) }
  }

  /** Throws for a page of another site, unless one of these entrances lists it. */
  admitOrigin(entrances: Entrance[], request: FastifyRequest, reply: FastifyReply): void {
    reply.header('vary', 'origin')
    const { origin } = request.headers
    if (origin === undefined || !this.parts.access.isForeign(request.headers)) return
    if (!entrances.some(({ settings }) => allowsOrigin(settings, origin))) {
      throw new BatonError('forbidden', `Pages of ${origin} may not call this agent. Add it to the trigger's origins.`)
    }
    reply.header('access-control-allow-origin', origin)
    reply.header('access-control-expose-headers', `${VISITOR_HEADER}, retry-after`)
  }

  private async recognize<T extends Trigger>(entrance: Entrance<T>, request: FastifyRequest, reply: FastifyReply) {
    this.admitOrigin([entrance], request, reply)
    reply.header('cache-control', 'no-store')
    return { ...entrance, ...(await this.identify(entrance, request, reply)) }
  }

  private identify(entrance: Entrance, request: FastifyRequest, reply: FastifyReply): Identity | Promise<Identity> {
    switch (entrance.settings.access) {
      case 'public':
        return this.visitor(entrance, request, reply)
      case 'token':
        return this.siteUser(entrance, request)
      default:
        return this.account(entrance, request)
    }
  }

  private visitor(entrance: Entrance, request: FastifyRequest, reply: FastifyReply): Identity {
    const { visitors, trustedProxies } = this.parts
    // Any other bearer is let pass, since some clients cannot be made to send none.
    const given = request.headers[VISITOR_HEADER]?.toString() || [bearerOf(request)].find(isVisitorToken)
    const token = given ?? reply.getHeader(VISITOR_HEADER)?.toString() ?? visitors.issue(entrance.live.projectId)
    const id = this.visitorId(entrance, token)
    reply.header(VISITOR_HEADER, token)
    const countedAs = `address:${clientAddress(request, trustedProxies)}`
    return { id, trusted: false, countedAs, unsentToken: given ? undefined : token }
  }

  private visitorId({ live }: Entrance, token: string): string {
    return `visitor:${this.parts.visitors.visitorOf(token, live.projectId)}`
  }

  private async siteUser({ settings }: Entrance, request: FastifyRequest): Promise<Identity> {
    const name = settings.tokenSecret?.secret
    const secret = (await this.parts.secrets.withValues()).find((candidate) => candidate.name === name)?.value ?? ''
    if (Buffer.byteLength(secret) < OUTSIDE_LIMITS.tokenSecretBytes) {
      const rule = `at least ${OUTSIDE_LIMITS.tokenSecretBytes} characters`
      throw new BatonError(
        'not-set-up',
        `This agent is not ready. Its owner must give its token secret a value of ${rule}.`,
      )
    }
    const user = await verifySiteToken(bearerOf(request), secret)
    const id = `token:${sha256(JSON.stringify(user.sub))}`
    return { id, user, trusted: false, countedAs: id }
  }

  private async account({ live, settings }: Entrance, request: FastifyRequest): Promise<Identity> {
    const { access } = this.parts
    const actor = await access.actorOf(request.headers)
    const takesMembers = settings.access === 'member'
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
    const id = actor.id && `${actor.kind}:${actor.id}`
    if (actor.kind !== 'user') return { id, trusted: true, countedAs: id }
    return { id, user: { sub: actor.id, name: actor.name, email: actor.email }, trusted: false, countedAs: id }
  }
}
