import {
  allowsHost,
  BatonError,
  type Destination,
  didYouMean,
  type HeaderValue,
  isRecord,
  type SecretRef,
} from '@baton/spec'

export interface Secret {
  name: string
  value: string
  /** Undefined for one that the operator gave to this process alone, which may go anywhere. */
  hosts?: string[]
}

/** A shorter value may be a common word, so it is masked only in the calls that use it. */
const DISTINCTIVE_LENGTH = 8

/** The ways in which a server is likely to give a value back. */
function spellings(value: string): string[] {
  const json = JSON.stringify(value).slice(1, -1)
  const bytes = Buffer.from(value)
  const form = new URLSearchParams({ '': value }).toString().slice(1)
  const base64 = bytes.toString('base64').replace(/=+$/, '')
  return [
    value,
    json,
    json.replaceAll('/', '\\/'),
    encodeURIComponent(bytes.toString()),
    form,
    base64,
    bytes.toString('base64url'),
  ]
}

/** Gives out secrets for the hosts that they are bound to, and takes them out of whatever comes back. */
export class SecretGuard {
  /** What stands in place of each text. */
  private readonly masks = new Map<string, string>()
  private pattern: RegExp | undefined

  constructor(private readonly secrets: Secret[]) {
    for (const { name, value } of secrets) if (value.length >= DISTINCTIVE_LENGTH) this.hide(value, `secret ${name}`)
  }

  /** Throws unless the secret exists and may be sent to `destination`. */
  reveal({ secret: name }: SecretRef, destination: Destination): string {
    const secret = this.secrets.find((candidate) => candidate.name === name)
    if (!secret) {
      const names = this.secrets.map((candidate) => candidate.name)
      const remedy = didYouMean(name, names, `Add it in Settings or, for baton run, set BATON_SECRETS_${name}.`)
      throw new BatonError('unknown-secret', `There is no secret named "${name}". ${remedy}`)
    }
    if (secret.hosts && !allowsHost(secret.hosts, destination)) {
      const host = [destination.hostname, destination.port].filter(Boolean).join(':')
      const message = `The secret ${name} may be sent only to ${secret.hosts.join(', ')}, and not to ${host}. If it should go there, enter it again in Settings with that host.`
      throw new BatonError('secret-host', message)
    }
    this.hide(secret.value, `secret ${name}`)
    return secret.value
  }

  resolve(value: HeaderValue, destination: Destination): string {
    return typeof value === 'string' ? value : (value.prefix ?? '') + this.reveal(value, destination)
  }

  /** Masks a value that was made from a secret or is as good as one, such as a token. */
  hide(value: string, label: string): void {
    for (const text of spellings(value)) {
      if (!text || this.masks.has(text)) continue
      this.masks.set(text, `[${label}]`)
      this.pattern = undefined
    }
  }

  /** A copy of JSON data with no secret in its texts, keys or numbers. */
  mask<T>(data: T): T {
    return this.masks.size > 0 ? (this.maskValue(data) as T) : data
  }

  private maskValue(value: unknown): unknown {
    if (typeof value === 'string') return this.maskText(value)
    if (typeof value === 'number') return this.masks.get(String(value)) ?? value
    if (Array.isArray(value)) return value.map((item) => this.maskValue(item))
    if (!isRecord(value)) return value
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [this.maskText(key), this.maskValue(child)]))
  }

  private maskText(text: string): string {
    // The longest first, so that nothing is left of a value that starts with another. A mask stays as it is.
    this.pattern ??= new RegExp(
      [...new Set([...this.masks.keys(), ...this.masks.values()])]
        .sort((a, b) => b.length - a.length)
        .map((literal) => literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
        .join('|'),
      'g',
    )
    return text.replace(this.pattern, (found) => this.masks.get(found) ?? found)
  }
}
