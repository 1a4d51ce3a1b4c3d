import type { OutboundClient } from '../outbound/outbound-client.ts'
import type { Secret } from '../secrets/secret-guard.ts'

/** What a process lends to its tools. */
export interface ToolEnvironment {
  outbound: OutboundClient
  /** Every secret, as it is now. */
  secrets(): Promise<Secret[]>
}
