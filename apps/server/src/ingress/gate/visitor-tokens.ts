import { randomUUID } from 'node:crypto'
import { BatonError } from '@baton/spec'
import type { SecretBox } from '../../platform/secret-box/secret-box.ts'

const PREFIX = 'visitor_'

export const isVisitorToken = (text: string | undefined): boolean => text?.startsWith(PREFIX) ?? false

/** What tells one public caller from another. A token is a sealed random id, so none is stored and none can be made up. */
export class VisitorTokens {
  constructor(private readonly box: SecretBox) {}

  issue(projectId: string): string {
    return PREFIX + Buffer.from(this.box.seal(randomUUID(), `visitor ${projectId}`), 'base64').toString('base64url')
  }

  visitorOf(token: string, projectId: string): string {
    try {
      return this.box.open(token.slice(PREFIX.length), `visitor ${projectId}`)
    } catch {
      throw new BatonError('invalid-token', 'This visitor token was not issued here. Leave it out to get a new one.')
    }
  }
}
