import { BatonError, type Failure, OUTSIDE_LIMITS, own } from '@baton/spec'
import type { Words } from '../../base/messenger/words.ts'
import { isEmbedded } from './embedder.ts'

/** The API's own messages are English, and written for programmers. */
const byCode = ({ faults, locale }: Words): Record<string, string> => ({
  'invalid-token': isEmbedded ? faults.signInToSite : faults.openFromSite,
  'key-needed': faults.keyNeeded,
  'sign-in-needed': faults.membersOnly,
  'trigger-not-found': faults.gone,
  'project-not-found': faults.gone,
  'not-published': faults.gone,
  'not-set-up': faults.notReady,
  'conversation-waiting': faults.tooManyWaiting,
  'queue-full': faults.busy,
  'rate-limited': faults.tooFast,
  'too-large': faults.tooLong(OUTSIDE_LIMITS.messageChars.toLocaleString(locale)),
  'daily-limit': faults.dailyLimit,
  'file-not-found': faults.badFile,
  'no-table': faults.noTable,
  'unknown-column': faults.unknownColumn,
  'unreadable-file': faults.unreadableTable,
  'too-many-items': faults.tooManyItems,
})

/** Why a request was not taken. */
export function explainFault(error: unknown, words: Words): string {
  if (!(error instanceof BatonError)) return words.faults.offline
  return own(byCode(words), error.code) ?? words.faults.refused
}

/** Why a run gave no answer. */
export function explainFailure(error: Failure | undefined, words: Words): string {
  // The builder's own words.
  if (error?.code === 'blocked') return error.message
  return own(byCode(words), error?.code ?? '') ?? words.faults.failed
}
