import ipaddr from 'ipaddr.js'

/** Says why an IP address may not be reached ("a link-local address"), or returns undefined if it may. */
export type AddressRule = (address: string) => string | undefined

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
  destinationOf(address).range() === 'unicast' ? undefined : 'not a public address'

/** Cloud machines hand out their own credentials on a link-local address. */
export const refuseLinkLocal: AddressRule = (address) =>
  destinationOf(address).range() === 'linkLocal' ? 'a link-local address' : undefined
