import { BatonError } from '@baton/spec'
import ipaddr from 'ipaddr.js'

/**
 * Says why an IP address may not be reached ("a link-local address"), or returns undefined if it may. `host` led to it.
 * With no address, `host` is a private name that only a proxy can look up.
 */
export type AddressRule = (address: string | undefined, host?: string) => string | undefined

/** IPv4-mapped, IPv4-compatible, SIIT and NAT64 addresses end in the IPv4 address that they lead to. */
const IPV4_CARRIERS = ['::ffff:0:0/96', '::/96', '::ffff:0:0:0/96', '64:ff9b::/96'].map((range) =>
  ipaddr.IPv6.parseCIDR(range),
)

function destinationOf(address: string): ipaddr.IPv4 | ipaddr.IPv6 {
  const parsed = ipaddr.parse(address.replace(/%.*/, ''))
  const carriesIpv4 = parsed instanceof ipaddr.IPv6 && IPV4_CARRIERS.some((range) => parsed.match(range))
  return carriesIpv4 ? ipaddr.fromByteArray(parsed.toByteArray().slice(12)) : parsed
}

/** Allows only the addresses of the public internet. */
export const refusePrivate: AddressRule = (address) =>
  address && destinationOf(address).range() === 'unicast' ? undefined : 'not a public address'

/** Cloud machines hand out their own credentials on a link-local address. */
export const refuseLinkLocal: AddressRule = (address) =>
  address && destinationOf(address).range() === 'linkLocal' ? 'a link-local address' : undefined

/** Refuses private addresses but those in an operator's list of host names, addresses and ranges. */
export function refusePrivateExcept(list: string, setting: string): AddressRule {
  const names = new Set<string>()
  const ranges: ReturnType<typeof ipaddr.parseCIDR>[] = []
  for (const entry of list.toLowerCase().match(/[^\s,]+/g) ?? []) {
    if (ipaddr.isValidCIDR(entry)) ranges.push(ipaddr.parseCIDR(entry))
    else if (ipaddr.isValid(entry)) ranges.push([ipaddr.parse(entry), entry.includes(':') ? 128 : 32])
    else if (/^[\w.-]+$/.test(entry)) names.add(entry)
    else {
      const remedy = 'List host names, addresses or ranges, with no scheme or port: ollama, 10.1.2.3, 10.2.0.0/16.'
      throw new BatonError('wrong-call', `${setting} cannot hold "${entry}". ${remedy}`)
    }
  }
  return (address, host = '') => {
    if (!refusePrivate(address) || names.has(host.toLowerCase())) return undefined
    const target = address ? ipaddr.process(address.replace(/%.*/, '')) : undefined
    const isListed = ranges.some(([start, bits]) => start.kind() === target?.kind() && target.match(start, bits))
    return isListed ? undefined : `a private address that the operator has not listed in ${setting}`
  }
}
