import { type McpTool, writeJson } from '@baton/spec'
import type { ToolUse } from '../tool-use.ts'
import { linkTo } from './link-to.ts'
import { McpServer, TIMING } from './mcp-server.ts'
import type { ServerLink } from './server-link.ts'

interface Entry {
  server: McpServer
  link: ServerLink
  users: number
  idleTimer?: NodeJS.Timeout
}

/** Keeps a server's session for as long as it is in use. Each project, side and set of credentials has its own. */
export class ServerPool {
  private readonly entries = new Map<string, Entry>()

  constructor(private readonly timing = TIMING) {}

  async using<T>(tool: McpTool, use: ToolUse, work: (server: McpServer) => Promise<T>): Promise<T> {
    const link = await linkTo(tool, use)
    const { projectId, project, draft } = use.scope
    const key = writeJson([projectId ?? project.name, draft, link.identity])
    const entry = this.entries.get(key) ?? { server: new McpServer(link, this.timing), link, users: 0 }
    this.entries.set(key, entry)
    clearTimeout(entry.idleTimer)
    entry.users++
    try {
      return entry.link.mask(await work(entry.server))
    } finally {
      if (--entry.users === 0) entry.idleTimer = setTimeout(() => this.evict(key), this.timing.idleMs).unref()
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.entries.keys()].map((key) => this.evict(key)))
  }

  private async evict(key: string): Promise<void> {
    const entry = this.entries.get(key)
    this.entries.delete(key)
    clearTimeout(entry?.idleTimer)
    await entry?.server.close()
  }
}
