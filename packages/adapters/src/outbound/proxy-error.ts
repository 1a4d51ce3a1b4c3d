import { BatonError } from '@baton/spec'
import { networkReason } from './network-reason.ts'
import type { HttpProxy } from './proxy-settings.ts'

/** A request did not get past the proxy, so its target has seen nothing of it. The message holds the remedy. */
export class ProxyError extends BatonError {
  /** Whether trying again cannot help. */
  readonly isLasting: boolean

  /** It takes no `cause`, since callers word a failure by its root cause and would blame the target. */
  private constructor(code: 'proxy-unreachable' | 'proxy-refused', { variable, url }: HttpProxy, what: string) {
    super(code, `The proxy in ${variable} (${url.host}) ${what}`)
    this.isLasting = code === 'proxy-refused'
  }

  static unreachable(proxy: HttpProxy, error: unknown): ProxyError {
    const what = `could not be reached: ${networkReason(error).reason}. Check that it is running, and check ${proxy.variable}.`
    return new ProxyError('proxy-unreachable', proxy, what)
  }

  static silent(proxy: HttpProxy, target: string, seconds: number): ProxyError {
    const what = `did not connect to ${target} within ${seconds} s. Check that address, and check ${proxy.variable}.`
    return new ProxyError('proxy-unreachable', proxy, what)
  }

  /** For the status with which the proxy itself answered a request for `target`, a host and its port. */
  static answered(proxy: HttpProxy, status: number, target: string): ProxyError {
    const { variable, credentials } = proxy
    if (status === 407) {
      const what = credentials
        ? `refused the user name and password (407). Correct them in ${variable}.`
        : `asks for a user name and password (407). Put them in ${variable}, as in http://user:password@host:port.`
      return new ProxyError('proxy-refused', proxy, what)
    }
    const direct = 'or list the host in NO_PROXY if Baton can reach it directly.'
    return status >= 500
      ? new ProxyError(
          'proxy-unreachable',
          proxy,
          `could not connect to ${target} (${status}). Check that address, ${direct}`,
        )
      : new ProxyError(
          'proxy-refused',
          proxy,
          `refused to connect to ${target} (${status}). Have it allowed there, ${direct}`,
        )
  }
}
