import type { LookupAddress } from 'node:dns'
import { lookup } from 'node:dns/promises'
import { isIP, type LookupFunction, Socket } from 'node:net'
import { BatonError } from '@baton/spec'
import { buildConnector } from 'undici'
import type { AddressRule } from './address-rule.ts'

export type ResolveHost = (hostname: string) => Promise<LookupAddress[]>

export const resolveBySystem: ResolveHost = (host) => lookup(host, { all: true })

export function refusal(rule: AddressRule, host: string, address: string | undefined): BatonError | undefined {
  const reason = rule(address, host)
  if (!reason) return undefined
  const named = address ? `leads to ${address}, which is` : 'is not a public name, so it counts as'
  const subject = `${host} ${host === address ? 'is' : named}`
  return new BatonError('address-refused', `${subject} ${reason}. Baton does not connect to it; use another address.`)
}

/** Node makes no look-up for a literal address. */
const literalRefusal = (rule: AddressRule, host: string) => (isIP(host) ? refusal(rule, host, host) : undefined)

/** The check is the socket's own look-up, so a name cannot resolve to one address for it and to another afterwards. */
function checkedLookup(rule: AddressRule, resolveHost: ResolveHost): LookupFunction {
  return (host, options, callback) => {
    resolveHost(host)
      .then((addresses) => {
        const refused = addresses.map(({ address }) => refusal(rule, host, address)).find(Boolean)
        const [first] = addresses
        if (refused || !first) throw refused ?? new Error(`${host} has no address`)
        return { addresses, first }
      })
      .then(
        ({ addresses, first }) => callback(null, options.all ? addresses : first.address, first.family),
        (error) => callback(error, []),
      )
  }
}

/** Opens undici's sockets only to addresses that pass the rule. */
export function checkedConnector(rule: AddressRule, resolveHost: ResolveHost): buildConnector.connector {
  const connect = buildConnector({ lookup: checkedLookup(rule, resolveHost) })
  return (options, callback) => {
    const refused = literalRefusal(rule, options.hostname)
    if (refused) queueMicrotask(() => callback(refused, null))
    else connect(options, callback)
  }
}

/** A socket whose `connect(port, host)` reaches only an address that passes the rule, and never a local path. */
export function checkedSocket(rule: AddressRule, resolveHost: ResolveHost): Socket {
  const socket = new Socket()
  const connect = socket.connect.bind(socket)
  return Object.assign(socket, {
    connect(port: number, host: string) {
      const refused = literalRefusal(rule, host)
      return refused ? socket.destroy(refused) : connect({ port, host, lookup: checkedLookup(rule, resolveHost) })
    },
  })
}
