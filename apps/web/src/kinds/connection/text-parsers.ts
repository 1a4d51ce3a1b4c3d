import { holdsPassword } from '@baton/spec'
import type { Parsed } from '../../fields/form/use-draft.ts'

export const parseTrimmed = (text: string): Parsed<string> => ({ value: text.trim() || undefined })

/** A URL often comes with its password, which must not reach the document. */
export function parseUrl(text: string): Parsed<string> {
  if (holdsPassword(text)) {
    return {
      error: 'Take the password out of the URL, where it would be exported. Add it below, as a secret.',
      isSecret: true,
    }
  }
  // Until its @ has been typed, a password looks like a malformed port.
  if (/\/\/[^/]*:/.test(text) && !URL.canParse(text)) {
    return { error: 'Only a port number can follow the colon. A password goes below, as a secret.', isSecret: true }
  }
  return parseTrimmed(text)
}
