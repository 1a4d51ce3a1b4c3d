import { BatonError, own } from '@baton/spec'
import { nameSetting, type Provider } from '../provider.ts'
import type { Fault } from './provider-error.ts'

const REASONS = {
  ECONNREFUSED: 'nothing is listening at that address',
  ENOTFOUND: 'no host has that name',
  EAI_AGAIN: 'its host name could not be looked up',
  ECONNRESET: 'the connection was closed',
  UND_ERR_SOCKET: 'the connection was closed',
  UND_ERR_CONNECT_TIMEOUT: 'the connection timed out',
  ERR_SSL_WRONG_VERSION_NUMBER: 'it does not speak https',
  ERR_SSL_PACKET_LENGTH_TOO_LONG: 'it does not speak https',
}
const LASTING = /^ENOTFOUND$|^ERR_SSL|^ERR_TLS|CERT|^UNABLE_TO_VERIFY/

function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0])
  return error instanceof Error && error.cause ? rootCause(error.cause) : error
}

/** What a request that got no response means for the user, and for a retry. */
export function networkFault(provider: Provider, error: unknown): Fault {
  const cause = rootCause(error)
  const setting = nameSetting(provider, 'baseUrl')
  if (cause instanceof BatonError) {
    return { code: cause.code, what: 'was not called', quote: cause.message, remedy: `Change ${setting}.` }
  }
  const { code = '', message } = cause as NodeJS.ErrnoException
  const blockedPort = message === 'bad port'
  return {
    code: 'model-unreachable',
    what: 'could not be reached',
    quote: blockedPort ? 'that port is reserved for another protocol' : (own(REASONS, code) ?? message),
    remedy: `Check that the server is running, and check ${setting}.`,
    retryable: !blockedPort && !LASTING.test(code),
  }
}
