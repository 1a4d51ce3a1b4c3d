import { holdsPassword } from '@baton/spec'
import type { Parsed } from '../../features/forms/use-draft.ts'

export const parseTrimmed = (text: string): Parsed<string> => ({ value: text.trim() || undefined })

/** A pasted URL often has its password in it, which must not reach the document. */
export const parseUrl = (text: string): Parsed<string> =>
  holdsPassword(text)
    ? { error: 'Take the password out of the URL, where it would be exported. Add it below, as a secret.' }
    : parseTrimmed(text)
