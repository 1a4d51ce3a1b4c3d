import { BatonError } from '@baton/spec'
import { networkReason, rootCause } from '../../outbound/network-reason.ts'
import { ProxyError } from '../../outbound/proxy-error.ts'
import { nameSetting, type Provider } from '../provider.ts'
import type { Fault } from './provider-error.ts'

/** What a request that got no response means for the user, and for a retry. */
export function networkFault(provider: Provider, error: unknown): Fault {
  const cause = rootCause(error)
  const setting = nameSetting(provider, 'baseUrl')
  if (cause instanceof ProxyError) {
    return { code: cause.code, what: 'was not called', quote: cause.message, retryable: !cause.isLasting }
  }
  if (cause instanceof BatonError) {
    return { code: cause.code, what: 'was not called', quote: cause.message, remedy: `Change ${setting}.` }
  }
  const { reason, isLasting } = networkReason(cause)
  return {
    code: 'model-unreachable',
    what: 'could not be reached',
    quote: reason,
    remedy: `Check that the server is running, and check ${setting}.`,
    retryable: !isLasting,
  }
}
