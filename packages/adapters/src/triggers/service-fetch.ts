import { BatonError, parseJson, type SecretRef } from '@baton/spec'
import { networkReason } from '../outbound/network-reason.ts'
import { readText } from '../outbound/read-text.ts'
import type { ToolUse } from '../tools/tool-use.ts'

/** More than a full batch of any service. */
const MAX_BYTES = 64 * 2 ** 20

/** A `fetch` for a service's client, whose signal is the use's. It reads the whole answer in time, and throws for a 5xx. */
export function serviceFetch(use: ToolUse, seconds = 30): typeof fetch {
  return async (input, init) => {
    use.signal.throwIfAborted()
    const { origin } = new URL(input instanceof Request ? input.url : input)
    // Not AbortSignal.any, which keeps something for each request as long as a listener's signal lives.
    const request = new AbortController()
    const abort = () => request.abort(use.signal.reason)
    const late = new BatonError('timeout', `${origin} did not answer within ${seconds} s.`)
    const timer = setTimeout(() => request.abort(late), seconds * 1000)
    use.signal.addEventListener('abort', abort)
    try {
      const response = await use.asFetch()(input, { ...init, signal: request.signal })
      const { text } = await readText(response, MAX_BYTES)
      const { status, headers } = response
      if (status >= 500) throw new BatonError('unavailable', `${origin} answered with the status ${status}.`)
      return new Response(text || null, { status, headers: [...headers] })
    } catch (error) {
      if (error instanceof BatonError) throw error
      throw new BatonError('unreachable', `${origin} could not be reached: ${networkReason(error).reason}.`)
    } finally {
      clearTimeout(timer)
      use.signal.removeEventListener('abort', abort)
    }
  }
}

/** A credential of the service at `url`. The project's checks see to it that there is one. */
export const credential = (use: ToolUse, secret: SecretRef | undefined, url: string): string =>
  use.secrets.reveal(secret ?? { secret: '' }, new URL(url))

/** A service's own explanation is JSON, but a proxy's or a wrong address's is not. */
export const answerOf = async <T>(response: Response): Promise<Partial<T>> =>
  (parseJson(await response.text().catch(() => '')) ?? {}) as Partial<T>
