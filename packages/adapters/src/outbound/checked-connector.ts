import type { LookupAddress } from 'node:dns'
import { isIP, type LookupFunction } from 'node:net'
import { BatonError } from '@baton/spec'
import { buildConnector } from 'undici'
import type { AddressRule } from './address-rule.ts'

export type ResolveHost = (hostname: string) => Promise<LookupAddress[]>

/**
 * Opens sockets only to addresses that pass the rule. The check is the socket's own look-up, so a name cannot
 * resolve to one address for the check and to another for the connection.
 */
export function checkedConnector(rule: AddressRule, resolveHost: ResolveHost): buildConnector.connector {
  function refusal(host: string, address: string): BatonError | undefined {
    const reason = rule(address)
    if (!reason) return undefined
    const subject = host === address ? `${host} is` : `${host} leads to ${address}, which is`
    return new BatonError('address-refused', `${subject} ${reason}. Baton does not connect to it; use another address.`)
  }

  const lookup: LookupFunction = (host, options, callback) => {
    resolveHost(host)
      .then((addresses) => {
        const refused = addresses.map(({ address }) => refusal(host, address)).find(Boolean)
        const [first] = addresses
        if (refused || !first) throw refused ?? new Error(`${host} has no address`)
        return { addresses, first }
      })
      .then(
        ({ addresses, first }) => callback(null, options.all ? addresses : first.address, first.family),
        (error) => callback(error, []),
      )
  }
  const connect = buildConnector({ lookup })

  return (options, callback) => {
    // Node makes no look-up for a literal address.
    const refused = isIP(options.hostname) ? refusal(options.hostname, options.hostname) : undefined
    if (refused) queueMicrotask(() => callback(refused, null))
    else connect(options, callback)
  }
}
