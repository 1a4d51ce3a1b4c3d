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
import { BODY_BYTES, limitBody, roomForFiles } from '../../platform/http/read-body.ts'
import type { Workspace } from '../../workspace/create-workspace.ts'
import type { LiveSnapshot } from '../../workspace/versions/version-service.ts'
import { type CallerIdentities, isVisitorToken } from './caller-identities.ts'
import type { CallerLimits } from './caller-limits.ts'
import { assertMayAttach, attachmentLimitsOf, type Caller, type Entrance, entrancesOf } from './entrance.ts'

const ofKind = <K extends Trigger['kind']>(entrances: Entrance[], kind: K) =>
  entrances.filter(({ trigger }) => trigger.kind === kind) as Entrance<TriggerOfKind<K>>[]

export interface Admissions {
  callers: Caller<ChatTrigger>[]
  refusals: Map<string, BatonError>
}

/** What a request's body may hold: a message, which may bring files; one file; or neither. */
export type Carried = 'message' | 'file' | 'other'

function bodyLimitOf(caller: Caller, carried: Carried): [bytes: number, advice?: string] {
  const plain = caller.trusted ? BODY_BYTES : OUTSIDE_LIMITS.requestBytes
  const limits = attachmentLimitsOf(caller)
  if (carried === 'other') return [plain]
  if (!limits) return [plain, 'Send less, and no files: this agent does not take them.']
  if (carried === 'file') return [limits.fileBytes, 'Attach a smaller file.']
  const advice = `A file can have ${limits.fileBytes / 1024 ** 2} MB, and those in one request ${limits.requestBytes / 1024 ** 2} MB in all.`
  return [plain + roomForFiles(limits), advice]
}

/** Everything below `/p` comes through here: find the entrance, admit the caller, and go on with `CallerRuns`. */
export class Gate {
  constructor(private readonly parts: Workspace & { identities: CallerIdentities; limits: CallerLimits }) {}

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
    carried: Carried = 'message',
  ): Promise<Caller<T>> {
    const caller = await this.recognize(entrance, request, reply)
    await this.parts.limits.countRequest(caller)
    if (carried === 'file') assertMayAttach(caller)
    limitBody(request, ...bodyLimitOf(caller, carried))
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
    const limits = callers.map((caller) => bodyLimitOf(caller, 'message'))
    limitBody(request, ...limits.reduce((largest, limit) => (limit[0] > largest[0] ? limit : largest)))
    return { callers, refusals }
  }

  /** Reads what `ticketFor` made: the id, and the caller as the visitor whose ticket it is. */
  redeem<T extends Trigger>(caller: Caller<T>, ticket: string): { caller: Caller<T>; id: string } {
    const cut = ticket.lastIndexOf('.')
    const token = ticket.slice(cut + 1)
    if (caller.settings.access !== 'public' || cut < 0 || !isVisitorToken(token)) return { caller, id: ticket }
    return {
      caller: { ...caller, id: this.parts.identities.visitorId(caller, token), unsentToken: token },
      id: ticket.slice(0, cut),
    }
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
    const triggerUrl = `/p/${(request.params as { project: string }).project}${entrance.path}`
    return { ...entrance, triggerUrl, ...(await this.parts.identities.identify(entrance, request, reply)) }
  }
}
