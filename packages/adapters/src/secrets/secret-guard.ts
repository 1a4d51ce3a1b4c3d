import {
  allowsHost,
  BatonError,
  type Destination,
  didYouMean,
  type HeaderValue,
  isJsonNumber,
  isRecord,
  type SecretRef,
  writeJson,
} from '@baton/spec'
import { echoPattern, literalPattern, unescapedPart } from './echo-pattern.ts'

export interface Secret {
  name: string
  value: string
  /** Undefined for one that the operator gave to this process alone, which may go anywhere. */
  hosts?: string[]
}

/** A shorter value may be a common word, so it is masked only in the calls that use it. */
const DISTINCTIVE_LENGTH = 8

const addSecret = (name: string) => `Add it in Settings or, for baton run, set BATON_SECRETS_${name}.`

/** The forms in which a server is likely to give a value back. A header loses the white space around it. */
function forms(value: string): string[] {
  return [value, value.trim()].flatMap((text) => {
    const bytes = Buffer.from(text)
    return [text.trim(), bytes.toString('base64').replace(/=+$/, ''), bytes.toString('base64url')]
  })
}

/** `masks` holds values, each with what stands in its place. Those of `kept` stay as they are. */
function maskerOf(masks: [string, string][], kept: string[]): (data: unknown) => unknown {
  // The longest first, so that nothing is left of a value that starts with another.
  const sorted = masks.toSorted(([a], [b]) => b.length - a.length)
  const groups = sorted.map(([value]) => `(${echoPattern(value)})`)
  const pattern = new RegExp([...kept.map(literalPattern), ...groups].join('|'), 'g')
  const maskText = (text: string) =>
    text.replace(pattern, (found, ...matched) => sorted.find((_, index) => matched[index])?.[1] ?? found)

  return function mask(data): unknown {
    if (typeof data === 'string') return maskText(data)
    if (isJsonNumber(data)) return masks.find(([value]) => value === String(data))?.[1] ?? data
    if (Array.isArray(data)) return data.map((item) => mask(item))
    if (!isRecord(data)) return data
    return Object.fromEntries(Object.entries(data).map(([key, child]) => [maskText(key), mask(child)]))
  }
}

/** Gives out secrets for the hosts that they are bound to, and takes them out of whatever comes back. */
export class SecretGuard {
  /** What stands in place of each text. */
  private readonly masks = new Map<string, string>()

  constructor(
    private readonly secrets: Secret[],
    private readonly howToAdd = addSecret,
  ) {
    for (const { name, value } of secrets) if (value.length >= DISTINCTIVE_LENGTH) this.hide(value, `secret ${name}`)
  }

  /** Throws unless the secret exists and may be sent to `destination`. */
  reveal({ secret: name }: SecretRef, destination: Destination): string {
    const secret = this.secrets.find((candidate) => candidate.name === name)
    if (!secret) {
      const names = this.secrets.map((candidate) => candidate.name)
      const remedy = didYouMean(name, names, this.howToAdd(name))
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
    for (const text of forms(value)) if (text && !this.masks.has(text)) this.masks.set(text, `[${label}]`)
  }

  /** Whether a file spells out a secret, in any form that `mask` knows. What is compressed is not looked into. */
  isIn(bytes: Uint8Array): boolean {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    // A shorter one may stand in any large file by chance.
    const values = [...this.masks.keys()].filter(({ length }) => length >= DISTINCTIVE_LENGTH)
    return (['utf8', 'utf16le'] as const).some((encoding) => {
      const suspects = values.filter((value) => buffer.includes(Buffer.from(unescapedPart(value), encoding)))
      return suspects.length > 0 && new RegExp(suspects.map(echoPattern).join('|')).test(buffer.toString(encoding))
    })
  }

  /** JSON data with no secret in its texts, keys or numbers. */
  mask<T>(data: T): T {
    if (this.masks.size === 0) return data
    // A pattern of hundreds of secrets would be too slow, so it has only those that the data may hold.
    const json = writeJson(data) ?? ''
    const suspects = [...this.masks].filter(([value]) => json.includes(unescapedPart(value)))
    return suspects.length > 0 ? (maskerOf(suspects, [...new Set(this.masks.values())])(data) as T) : data
  }
}
