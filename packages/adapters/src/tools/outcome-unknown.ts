import { BatonError } from '@baton/spec'
import { networkReason, rootCause } from '../outbound/network-reason.ts'

const NEVER_CONNECTED = /^(ECONNREFUSED|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/

/** Whether a request failed in the network at a point where the server may have had all of it. */
export function wasCutOff(error: unknown): boolean {
  if (!(error instanceof BatonError) || error.code !== 'unreachable') return false
  const { code = '', syscall } = rootCause(error) as NodeJS.ErrnoException
  return !(syscall === 'connect' || NEVER_CONNECTED.test(code) || networkReason(error).isLasting)
}

/** The failure of a write that may have been carried out. A model that reads a plain failure tries again. */
export const outcomeUnknown = ({ message }: Error): BatonError =>
  new BatonError(
    'outcome-unknown',
    `${message}\nThe call may have taken effect, and was not repeated. Check before calling it again.`,
  )
