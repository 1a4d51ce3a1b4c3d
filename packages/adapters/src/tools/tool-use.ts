import type { ToolStep } from '@baton/engine'
import {
  BatonError,
  type HeaderValue,
  LIMITS,
  type OAuthSettings,
  type Project,
  shorten,
  type ToolReport,
} from '@baton/spec'
import { networkReason } from '../outbound/network-reason.ts'
import type { OutboundRequest } from '../outbound/outbound-client.ts'
import { readText } from '../outbound/read-text.ts'
import type { SecretGuard } from '../secrets/secret-guard.ts'
import type { ToolEnvironment } from './tool-environment.ts'

const MAX_LOG_LINES = 200
const MAX_LINE_CHARS = 2_000

/** Whose tools they are. */
export interface ToolScope {
  project: Project
  /** Absent for a file that runs without a server. */
  projectId?: string
  draft: boolean
}

export interface ToolRequest extends Omit<OutboundRequest, 'headers'> {
  headers?: Record<string, HeaderValue>
  /** Sent as `Idempotency-Key` with a method that may write, unless the headers have one. */
  idempotencyKey?: string
  /** Signs in with these settings, in place of the tool's. */
  oauth?: OAuthSettings
}

type LogLevel = NonNullable<ToolReport['log']>[number]['level']

/** One use of a tool: a call, or a look at what it offers. It is the tool's way to secrets, the network and the trace. */
export class ToolUse {
  readonly report: ToolReport = {}
  readonly signal: AbortSignal
  readonly oauth: ToolStep['oauth']

  constructor(
    readonly environment: ToolEnvironment,
    readonly scope: ToolScope,
    readonly secrets: SecretGuard,
    step: Pick<ToolStep, 'signal' | 'oauth'>,
  ) {
    this.signal = step.signal
    this.oauth = step.oauth
  }

  /** Adds a line to the call's span in the trace. */
  log(level: LogLevel, text: string): void {
    this.report.log ??= []
    const { log } = this.report
    if (log.length < MAX_LOG_LINES) log.push({ level, text: shorten(this.secrets.mask(text), MAX_LINE_CHARS) })
    else if (log.length === MAX_LOG_LINES)
      log.push({ level: 'warn', text: `Only the first ${MAX_LOG_LINES} lines are kept.` })
  }

  /** Makes a request through the outbound client, with its secrets filled in, and logs it. Any status is an answer. */
  async fetch(url: URL, { headers: written = {}, idempotencyKey, ...request }: ToolRequest = {}): Promise<Response> {
    if (url.username || url.password) {
      throw new BatonError(
        'invalid-url',
        'A URL must not hold a user name or password. Send them in a header, as a secret.',
      )
    }
    const method = request.method?.toUpperCase() ?? 'GET'
    const headers = this.resolveHeaders(written, url)
    if (idempotencyKey && method !== 'GET' && method !== 'HEAD' && !headers.has('idempotency-key')) {
      headers.set('idempotency-key', idempotencyKey)
    }
    const signal = request.signal ?? this.signal
    try {
      const response = await this.environment.outbound.fetch(url, { ...request, headers, signal })
      this.log('request', `${method} ${url} → ${response.status}`)
      return response
    } catch (error) {
      this.log('request', `${method} ${url} → no answer`)
      if (error instanceof BatonError || signal.aborted) throw error
      throw new BatonError('unreachable', `${url.origin} could not be reached: ${networkReason(error).reason}.`)
    }
  }

  /** A response's text with its secrets masked, up to the size of a tool's result. */
  async read(response: Response, maxBytes: number = LIMITS.toolResultBytes): Promise<{ text: string; isCut: boolean }> {
    return this.secrets.mask(await readText(response, maxBytes))
  }

  private resolveHeaders(written: Record<string, HeaderValue>, url: URL): Headers {
    const headers = new Headers()
    for (const [name, value] of Object.entries(written)) {
      const text = this.secrets.resolve(value, url)
      try {
        headers.set(name, text)
      } catch {
        const message = `The header "${name}" cannot be sent: it has a line break, or a character that a header cannot hold.`
        throw new BatonError('invalid-header', message)
      }
    }
    return headers
  }
}
