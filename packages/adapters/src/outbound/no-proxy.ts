import { isIP } from 'node:net'
import { BatonError } from '@baton/spec'
import ipaddr from 'ipaddr.js'
import { bareHost } from './host-kinds.ts'

type Matcher = (host: string, port: number) => boolean

function inRange(range: string): Matcher {
  const [start, bits] = ipaddr.parseCIDR(range)
  return (host) => {
    const address = isIP(host) ? ipaddr.process(host) : undefined
    return address?.kind() === start.kind() && address.match(start, bits)
  }
}

/** macOS writes `169.254/16`, which ipaddr.js would read as 169.0.0.254/16. */
const withAllOctets = (range: string) =>
  range.replace(/^\d+(\.\d+){0,2}(?=\/)/, (start) => `${start}.0.0.0`.split('.', 4).join('.'))

function matcherOf(entry: string, variable: string): Matcher {
  if (entry === '*') return () => true
  if (/^[^/]+\//.test(entry)) {
    if (ipaddr.isValidCIDR(withAllOctets(entry))) return inRange(withAllOctets(entry))
    const remedy = 'List host names, addresses or ranges, with no scheme: example.com, ollama:11434, 10.2.0.0/16.'
    throw new BatonError('wrong-call', `${variable} cannot hold "${entry.replace(/[^/]*@/, '')}". ${remedy}`)
  }
  const [, written = entry, onlyPort] = (!isIP(entry) && /^(.+):(\d+)$/.exec(entry)) || []
  const name = bareHost(written).replace(/^\*?\./, '')
  const isHost: Matcher = isIP(name)
    ? inRange(`${name}/${isIP(name) === 6 ? 128 : 32}`)
    : (host) => !isIP(host) && (host === name || host.endsWith(`.${name}`))
  return (host, port) => isHost(host, port) && (!onlyPort || Number(onlyPort) === port)
}

/** Reads a `NO_PROXY` list. Other programs share it, so their own entries, such as `<local>`, just match nothing. */
export function readNoProxy(list: string, variable: string): (target: URL) => boolean {
  const matchers = (list.toLowerCase().match(/[^\s,]+/g) ?? []).map((entry) => matcherOf(entry, variable))
  return ({ hostname, port, protocol }) =>
    matchers.some((matches) => matches(bareHost(hostname), Number(port) || (protocol === 'https:' ? 443 : 80)))
}
