import { own } from '@baton/spec'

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

export function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0])
  return error instanceof Error && error.cause ? rootCause(error.cause) : error
}

/** Why a request got no response, as the end of a sentence, and whether trying again cannot help. */
export function networkReason(error: unknown): { reason: string; isLasting: boolean } {
  const { code = '', message } = rootCause(error) as NodeJS.ErrnoException
  if (message === 'bad port') return { reason: 'that port is reserved for another protocol', isLasting: true }
  return { reason: own(REASONS, code) ?? message, isLasting: LASTING.test(code) }
}
