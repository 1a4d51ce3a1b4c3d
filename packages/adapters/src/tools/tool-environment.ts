import type { TokenStore } from '../oauth/token-store.ts'
import type { OutboundClient } from '../outbound/outbound-client.ts'
import type { Secret } from '../secrets/secret-guard.ts'
import type { KnowledgeIndex } from './knowledge/knowledge-index.ts'
import type { StdioServers } from './mcp/stdio-servers.ts'

/** What a process lends to its tools. */
export interface ToolEnvironment {
  outbound: OutboundClient
  /** The secrets that a project may use, as they are now. A file that runs without a server has no id. */
  secrets(projectId: string | undefined): Promise<Secret[]>
  /** How a missing secret is supplied, as a sentence, if not in Settings or by `baton run`. */
  howToAddSecret?(name: string): string
  /** Without it, OAuth tokens last as long as the process. */
  tokens?: TokenStore
  knowledge?: KnowledgeIndex
  /** The MCP servers that the operator lets this process start for a project. */
  stdioServers?(projectId: string | undefined): ReturnType<StdioServers>
}
