import { BatonError, shorten } from '@baton/spec'
import { StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { McpError } from '@modelcontextprotocol/sdk/types.js'
import { networkReason } from '../../outbound/network-reason.ts'
import { wasCutOff } from '../outcome-unknown.ts'
import type { ServerLink } from './server-link.ts'

const MAX_BODY_CHARS = 300
const NOT_MCP = 'Check that the URL is its Streamable HTTP endpoint, which often ends in /mcp.'

const statusOf = (error: unknown) => (error instanceof StreamableHTTPError && error.code) || 0

/** The protocol says 404 for a session that the server does not know. Many servers say 400. */
export const isSessionUnknown = (error: unknown): boolean =>
  statusOf(error) === 404 || (statusOf(error) === 400 && /session|not initialized/i.test(String(error)))

/** Whether a request that failed in this way, with no answer in the protocol, is sure not to have been carried out. */
export function wasTurnedAway(error: unknown): boolean {
  if (!(error instanceof BatonError)) return statusOf(error) >= 400 && statusOf(error) < 500
  return error.code !== 'too-large' && !wasCutOff(error)
}

function reasonOf(error: unknown, { mask }: ServerLink): string {
  const status = statusOf(error)
  const { message, syscall, path, code } = error as NodeJS.ErrnoException
  if (status === 401 || status === 403)
    return `refused the sign-in (${status}). Check the tool's headers or OAuth settings.`
  if (status === 404 || status === 405) return `answered ${status}. ${NOT_MCP}`
  if (status > 0) return `answered ${status}: ${shorten(mask(message.replace(/^.*?endpoint: /, '')), MAX_BODY_CHARS)}`
  if (error instanceof McpError) return `answered with an error: ${message.replace(/^(MCP error -?\d+: )+/, '')}`
  if (syscall?.startsWith('spawn')) {
    return `could not be started (${code}). Check its command, ${path}, and its cwd. Arguments go in args.`
  }
  const isGarbled = status < 0 || error instanceof SyntaxError || (error instanceof Error && 'issues' in error)
  return isGarbled ? `did not answer in MCP. ${NOT_MCP}` : `failed: ${networkReason(error).reason}.`
}

/** Words what the SDK threw for a user. */
export function explainFailure(error: unknown, link: ServerLink): BatonError {
  if (error instanceof BatonError) return new BatonError(error.code, link.mask(error.message))
  return new BatonError('mcp-error', link.mask(`${link.label} ${reasonOf(error, link)}`))
}
