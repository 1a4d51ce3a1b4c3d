import { createCipheriv, createDecipheriv, createHmac, randomBytes, scryptSync } from 'node:crypto'

const IV_BYTES = 12
const TAG_BYTES = 16

/** Encrypts with AES-256-GCM. A sealed value opens only under the `binding` that it was sealed with, such as its URL. */
export class SecretBox {
  private readonly key: Buffer

  constructor(secretKey: string) {
    this.key = scryptSync(secretKey, 'baton', 32)
  }

  /** A key for another use, from which this one cannot be worked out. */
  derive(use: string): string {
    return createHmac('sha256', this.key).update(use).digest('base64url')
  }

  seal(value: string, binding: string): string {
    const iv = randomBytes(IV_BYTES)
    const cipher = createCipheriv('aes-256-gcm', this.key, iv).setAAD(Buffer.from(binding))
    const encrypted = Buffer.concat([cipher.update(value, 'utf8'), cipher.final()])
    return Buffer.concat([iv, cipher.getAuthTag(), encrypted]).toString('base64')
  }

  /** Throws if the key or the binding is not the one that sealed it. */
  open(sealed: string, binding: string): string {
    const bytes = Buffer.from(sealed, 'base64')
    const decipher = createDecipheriv('aes-256-gcm', this.key, bytes.subarray(0, IV_BYTES))
    decipher.setAAD(Buffer.from(binding)).setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES))
    return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)), decipher.final()]).toString('utf8')
  }
}
