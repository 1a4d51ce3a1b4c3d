import { BatonError, didYouMean } from '@baton/spec'
import { untilAborted } from '../../until-aborted.ts'
import type { ToolCall } from '../tool-adapter.ts'
import type { ToolUse } from '../tool-use.ts'
import type { CallResult } from './call-result.ts'
import type { RemoteTool } from './list-tools.ts'
import { McpSession, SessionExpired } from './mcp-session.ts'
import type { ServerLink } from './server-link.ts'
import { within } from './within.ts'

export const TIMING = {
  /** How long a list is used without asking again, unless the server says that it has changed. */
  freshMs: 30_000,
  /** How long model calls wait for a server's first list. */
  firstWaitMs: 10_000,
  /** How long they wait for a later one, or for a server that has failed. */
  laterWaitMs: 2_000,
  /** The longest that a server is left alone after a failure. */
  restMs: 30_000,
  pingMs: 5_000,
  idleMs: 15 * 60_000,
  /** How long a use waits for room, when every session that a process may have is at work. */
  roomWaitMs: 10_000,
}

/** A server rests for this many times as long as it took to fail, so that asking it costs a small share of the time. */
const REST_FACTOR = 10

type Listing = { tools: RemoteTool[] } | { failure: unknown }

/** One line to a server, through however many sessions it takes, and what has been learnt on it. */
export class McpServer {
  private session: McpSession | undefined
  /** Also those that only finish their calls. */
  private readonly sessions = new Set<McpSession>()
  private listing: Listing | undefined
  private askAgainAt = 0
  private asking: { done: Promise<Listing>; startedAt: number } | undefined
  private isClosed = false

  constructor(
    private readonly link: ServerLink,
    private readonly timing = TIMING,
  ) {}

  get hasSession(): boolean {
    return this.sessions.size > 0
  }

  /** Whether `offered` would ask the server. */
  get isStale(): boolean {
    return this.asking !== undefined || performance.now() >= this.askAgainAt
  }

  /** Another line to the same server, which starts with this one's list and has no session yet. */
  sibling(): McpServer {
    const sibling = new McpServer(this.link, this.timing)
    sibling.listing = this.listing
    sibling.askAgainAt = this.askAgainAt
    return sibling
  }

  /** Starts a session if there is none, since only its start tells. */
  keepsState(signal: AbortSignal): Promise<boolean> {
    return untilAborted(this.usableSession().keepsState(), signal)
  }

  /** The tools for a model call, which a slow server holds up only briefly and seldom. */
  async offered(signal: AbortSignal): Promise<RemoteTool[]> {
    if (this.isStale) {
      const { done, startedAt } = this.ask()
      const patienceMs = this.listing ? this.timing.laterWaitMs : this.timing.firstWaitMs
      await untilAborted(within(done, startedAt + patienceMs - performance.now()), signal)
    }
    return toolsOf(this.listing ?? this.silence())
  }

  /** The tools, however long it takes to learn them and however recently the server failed. */
  async tools(signal: AbortSignal): Promise<RemoteTool[]> {
    return toolsOf(this.listing && 'tools' in this.listing ? this.listing : await untilAborted(this.ask().done, signal))
  }

  async call(call: ToolCall, use: ToolUse): Promise<CallResult> {
    const { member = '' } = call
    const tools = await this.tools(use.signal)
    // The engine knows a tool by its masked name.
    const tool = tools.find(({ name }) => name === member || use.secrets.mask(name) === member)
    if (!tool) {
      const names = tools.map(({ name }) => name)
      const message = `${this.link.label} does not list "${member}" any more. ${didYouMean(member, names, '')}`
      throw new BatonError('unknown-tool', message.trim())
    }
    use.log('request', `${this.link.label} is asked to run ${member}.`)
    return this.inSession(
      (session) => session.call(tool, call, use),
      () =>
        use.log('warn', 'The server no longer knew the session and refused the call. It is sent again in a new one.'),
    )
  }

  async close(): Promise<void> {
    this.isClosed = true
    await Promise.all([...this.sessions].map((session) => session.close()))
  }

  private ask() {
    this.asking ??= { startedAt: performance.now(), done: this.list() }
    return this.asking
  }

  private async list(): Promise<Listing> {
    const startedAt = performance.now()
    try {
      const tools = await this.inSession((session) => {
        // Set first, so that news of a change during the listing stands.
        this.askAgainAt = startedAt + this.timing.freshMs
        return session.list()
      })
      this.listing = { tools }
    } catch (failure) {
      const now = performance.now()
      this.askAgainAt = now + Math.min((now - startedAt) * REST_FACTOR, this.timing.restMs)
      this.listing = { failure }
    }
    this.asking = undefined
    return this.listing
  }

  private async inSession<T>(work: (session: McpSession) => Promise<T>, onExpiry?: () => void): Promise<T> {
    try {
      return await work(this.usableSession())
    } catch (error) {
      if (!(error instanceof SessionExpired)) throw error
      onExpiry?.()
      return work(this.usableSession())
    }
  }

  private usableSession(): McpSession {
    if (this.isClosed) throw new BatonError('unreachable', 'Baton is stopping.')
    if (this.session?.isUsable) return this.session
    const session: McpSession = new McpSession(this.link, this.timing.pingMs, {
      onStale: () => {
        this.askAgainAt = 0
      },
      onHang: () => {
        this.listing = this.silence()
        this.askAgainAt = performance.now() + this.timing.restMs
      },
      onClosed: () => void this.sessions.delete(session),
    })
    this.sessions.add(session)
    this.session = session
    return session
  }

  private silence(): Listing {
    return {
      failure: new BatonError('unreachable', `${this.link.label} is not answering. Its tools return when it does.`),
    }
  }
}

function toolsOf(listing: Listing): RemoteTool[] {
  if ('failure' in listing) throw listing.failure
  return listing.tools
}
