import { type McpTool, writeJson } from '@baton/spec'
import { ownerOf } from '../fair-pool.ts'
import type { ToolUse } from '../tool-use.ts'
import { linkTo } from './link-to.ts'
import type { RemoteTool } from './list-tools.ts'
import { McpServer, TIMING } from './mcp-server.ts'
import { type Line, MAX_SESSIONS, ServerSlots } from './server-slots.ts'

/**
 * Says who gets which session. Each project, side and set of credentials has a common one, which lists the tools and takes
 * the calls to a server that keeps no state. With any other server, a conversation's first call gives it one of its own.
 */
export class ServerPool {
  private readonly slots: ServerSlots

  constructor(
    private readonly timing = TIMING,
    maxSessions = MAX_SESSIONS,
  ) {
    this.slots = new ServerSlots(timing, maxSessions)
  }

  /** A conversation that has a session gets that session's list, which its calls may have changed. */
  async offered(tool: McpTool, use: ToolUse): Promise<RemoteTool[]> {
    const { common, own, line } = await this.placesOf(tool, use)
    const key = this.slots.get(own) ? own : common
    const kept = this.slots.get(key)
    if (kept && !kept.server.isStale) return kept.link.mask(await kept.server.offered(use.signal))
    return this.slots.using(key, line, use.signal, (server) => server.offered(use.signal))
  }

  /** Lends `work` a session that holds no other conversation's state. */
  async calling<T>(tool: McpTool, use: ToolUse, work: (server: McpServer) => Promise<T>): Promise<T> {
    const { common, own, line } = await this.placesOf(tool, use)
    if (!this.slots.get(own)) {
      const done = await this.slots.using(common, line, use.signal, async (server) =>
        (await server.keepsState(use.signal)) ? undefined : { result: await work(server) },
      )
      if (done) return done.result
      if (!this.slots.get(own)) {
        use.log('info', 'This call starts a session for its conversation. The server knows nothing of earlier calls.')
        this.branch(common, own)
      }
    }
    return this.slots.using(own, line, use.signal, work)
  }

  close(): Promise<void> {
    return this.slots.close()
  }

  /** The common session has had no call, so the conversation takes it over unless another is using it. */
  private branch(common: string, own: string): void {
    const first = this.slots.get(common)
    if (!first) return
    const second = { server: first.server.sibling(), link: first.link, owner: first.owner }
    if (first.users > 0) this.slots.set(own, second)
    else {
      this.slots.set(own, first)
      this.slots.set(common, second)
    }
  }

  private async placesOf(tool: McpTool, use: ToolUse): Promise<{ common: string; own: string; line: Line }> {
    const link = await linkTo(tool, use)
    const owner = ownerOf(use.scope)
    const shared = [owner, use.scope.draft, link.identity]
    return {
      common: writeJson(shared),
      own: writeJson([...shared, use.conversationId]),
      line: { server: new McpServer(link, this.timing), link, owner },
    }
  }
}
